# The default algorithm, with all that the problem offers.
# Needs the public instances: --set data=DIR
problems:
  cut: {type: maxcut, file: {sweep: [maxcut/G1.txt, maxcut/G11.txt, maxcut/G14.txt, maxcut/G22.txt, maxcut/G43.txt]}}
  bqp: {type: qubo, file: qubo/bqp*-1.sparse}
  uf250: {type: maxsat, file: 'maxsat/uf250-0?.cnf'}
  knapsack: {type: knapsack, file: 'knapsack/knapPI_?_1000_1000_1'}
  DSJC125.5: {type: graph-coloring, file: graph-coloring/DSJC125.5.col, colors: 17, target: 0}
  DSJC250.5: {type: graph-coloring, file: graph-coloring/DSJC250.5.col, colors: 29, target: 0}
  le450_15c: {type: graph-coloring, file: graph-coloring/le450_15c.col, colors: 16, target: 0}
  small tours:
    type: tsp
    file: {each: [tsp/ulysses22.tsp, tsp/gr17.tsp, tsp/bays29.tsp, tsp/att48.tsp, tsp/berlin52.tsp, tsp/brazil58.tsp,
                  tsp/kroA100.tsp, tsp/si175.tsp, tsp/a280.tsp]}
  tour: {type: tsp, file: {sweep: [tsp/dsj1000.tsp, tsp/pr1002.tsp]}}
  Taillard 50x10: {type: flowshop, file: flowshop/tai50_10.txt, instance: {each: {from: 1, to: 10}}}
algorithms: auto
targets: best-known.tsv
black_box: false
seeds: 3
stop: {seconds: 5}
