# Throughput: offspring a second on OneMax, in the setting in which the peer was timed.
problem: {type: onemax, length: 1000}
algorithm:
  type: generational
  population: 200
  selection: {type: tournament, size: 2}
  model: {type: genetic, crossover: one-point, crossover_rate: 0.9, mutation: {type: bit-flip, rate: 0.001}}
  replacement: generational
stop: {seconds: 1, target: none}
black_box: true
