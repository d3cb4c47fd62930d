summary: The non-dominated sorting GA, which keeps the best fronts of parents and offspring, for several objectives
parameters:
  population: {default: 100, help: Members}
body:
  type: generational
  population: $population
  ranking: pareto-crowding
  selection: {type: tournament, size: 2, even: true}
  model: genetic
  replacement: worst
