summary: The simple genetic algorithm, with tournaments, and a crossover and a mutation that suit the space
parameters:
  crossover: {help: How two parents mix}
  crossover_rate: {help: The chance that a pair is crossed rather than copied}
  mutation: {help: How a child changes}
body:
  type: generational
  selection: {type: tournament, size: 2}
  model: {type: genetic, crossover: $crossover, crossover_rate: $crossover_rate, mutation: $mutation}
  # A mutation of an order or of reals is so rarely harmless that a single elite could not hold a gain.
  replacement: {$space: {permutation: worst, reals: worst, otherwise: elitist}}
