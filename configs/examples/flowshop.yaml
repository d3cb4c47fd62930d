# An order of jobs, from a histogram of positions.
problem: {type: flowshop, file: data/workshop.txt}
algorithm: nhbsa
stop: {evaluations: 1e4}
