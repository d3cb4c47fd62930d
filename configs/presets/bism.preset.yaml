summary: Building-block identification by simultaneity matrix, which crosses the blocks of a hill-climbed population
parameters:
  matrix: {help: simultaneity or chi-square}
  alpha: {help: How much the entries within a block may spread}
body:
  type: generational
  climb: {type: first-improvement, passes: 1}
  selection: {type: tournament, size: 2}
  model:
    type: genetic
    crossover: {type: block, linkage: {type: simultaneity, matrix: $matrix, alpha: $alpha}}
    crossover_rate: 1
    mutation: none
  replacement: restricted-tournament
