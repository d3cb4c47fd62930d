plugins: [build/my-component.so]
problem: {type: my-component, length: 60}
algorithm: sga
stop: {evaluations: 1e5}
