# A genetic algorithm, spelt out part by part.
problem: {type: knapsack, file: data/hike.txt}
algorithm:
  type: generational
  population: 200
  selection: {type: tournament, size: 2}
  model: {type: genetic, crossover: one-point, crossover_rate: 0.9, mutation: {type: bit-flip, rate: 0.05}}
  replacement: elitist
stop: {generations: 200}
