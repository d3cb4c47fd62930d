summary: The dependency structure matrix GA, which crosses the clusters of a matrix of linked pairs
body:
  type: generational
  selection: {type: tournament, size: 8, even: true}
  model: {type: genetic, crossover: {type: block, linkage: dsm}, crossover_rate: 1, mutation: none}
  replacement: elitist
