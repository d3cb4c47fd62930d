# The field's story: what searches nearby, what models each gene alone, and what learns which genes belong together.
problems:
  onemax: {type: onemax, length: {sweep: [50, 100, 200]}}
  trap: {type: trap, k: 5, length: {sweep: [20, 40, 80]}}
  hiff: {type: hiff, length: {sweep: [32, 64, 128]}}
  queens:
    type: graph-coloring
    file: ../examples/data/queens.col
    colors: 11
    algorithms: [hill-climber, annealing, tabu, sga, umda, pbil, ecga, hboa, p3, auto]
algorithms: [hill-climber, annealing, tabu, sga, umda, pbil, ecga, boa, hboa, p3, auto]
seeds: 10
stop: {evaluations: 5e5}
