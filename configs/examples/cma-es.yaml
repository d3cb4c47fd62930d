# Along a curved valley.
problem: {type: rosenbrock, length: 20}
algorithm: cma-es
stop: {target: 1e-8}
