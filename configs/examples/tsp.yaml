# A round trip, from a histogram of neighbours.
problem: {type: tsp, file: data/towns.tsp}
algorithm: ehbsa
stop: {evaluations: 1e4}
