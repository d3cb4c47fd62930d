# Small enough to try every genome.
problem: {type: qubo, file: data/matrix.txt}
algorithm: exhaustive
