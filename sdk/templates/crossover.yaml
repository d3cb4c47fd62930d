plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: sga
  population: 100
  crossover: {type: my-component, rate: 0.3}
stop: {evaluations: 1e5}
