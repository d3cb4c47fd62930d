plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm: {type: sga, population: 100}
observers:
  - {type: my-component, every: 10}
stop: {evaluations: 1e5}
