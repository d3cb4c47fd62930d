plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: sga
  population: 100
  selection: {type: my-component, size: 3}
stop: {evaluations: 1e5}
