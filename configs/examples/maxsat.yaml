# Hard clauses are constraints, and soft ones cost their weight.
problem: {type: maxsat, file: data/rules.wcnf}
algorithm: annealing
stop: {evaluations: 1e4}
