summary: The simple genetic algorithm, with tournaments, crossover, mutation and one elite
parameters:
  crossover: {help: How two parents mix}
  crossover_rate: {help: The chance that a pair is crossed rather than copied}
  mutation: {help: How a child changes}
body:
  type: generational
  selection: {type: tournament, size: 2}
  model: {type: genetic, crossover: $crossover, crossover_rate: $crossover_rate, mutation: $mutation}
  replacement: elitist
