plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm: {type: my-component, children: 8}
stop: {evaluations: 1e5}
