summary: The compact genetic algorithm, which draws two genomes and moves each probability a step toward the better
parameters:
  population: {help: 'The population that the probabilities stand for; a step is one over this. Left out: doubling populations race'}
body:
  type: generational
  population: 2
  parents: 1
  selection: {type: truncation, count: 1}
  model: {type: compact, population: $population}
  replacement: generational
