plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: generational
  population: 100
  selection: truncation
  model: {type: my-component, rate: 0.5}
stop: {evaluations: 1e5}
