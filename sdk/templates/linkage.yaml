plugins: [build/my-component.so]
problem: {type: trap, length: 50, k: 5}
algorithm:
  type: sga
  population: 500
  crossover:
    type: block
    linkage: {type: my-component, size: 5}
stop: {evaluations: 1e5}
