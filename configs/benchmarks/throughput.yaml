# Offspring a second on OneMax, in the setting in which the peers were timed.
problems: {onemax: {type: onemax, length: 1000, shuffle: none, target: none}}
algorithms:
  ga:
    type: generational
    population: 200
    selection: {type: tournament, size: 2}
    model: {type: genetic, crossover: one-point, crossover_rate: 0.9, mutation: {type: bit-flip, rate: 0.001}}
    replacement: generational
  umda: {type: umda, population: 200}
  pbil: {type: pbil, population: 200}
  cga: {type: cga, population: 200}
seeds: 5
stop: {seconds: 1}
