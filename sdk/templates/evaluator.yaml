plugins: [build/my-component.so]
problem: {type: onemax, length: 100}
algorithm: sga
evaluator: {type: my-component, rows: 32}
stop: {evaluations: 1e5}
