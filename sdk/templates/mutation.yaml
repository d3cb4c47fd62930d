plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: sga
  population: 100
  mutation: {type: my-component, genes: 2}
stop: {evaluations: 1e5}
