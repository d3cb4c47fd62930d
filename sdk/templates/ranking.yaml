plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: sga
  population: 100
  ranking: {type: my-component, penalty: 5}
stop: {evaluations: 1e5}
