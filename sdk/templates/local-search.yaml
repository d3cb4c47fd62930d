plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm:
  type: iterated
  search: {type: my-component, tries: 2000}
stop: {evaluations: 1e5}
