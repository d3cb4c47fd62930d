plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: sga
  population: 100
  replacement: my-component
stop: {evaluations: 1e5}
