# Optimal mixing, at the populations that its authors tuned.
# Needs the public instances: --set data=DIR
problems:
  trap-100: {type: trap, length: 100, algorithms: [p3, {type: dsmga2, population: 90}]}
  trap-400: {type: trap, length: 400, algorithms: [p3, {type: dsmga2, population: 100}]}
  trap-800: {type: trap, length: 800, algorithms: [{type: gomea, population: 110}]}
  hiff-256: {type: hiff, length: 256, algorithms: [p3, {type: gomea, population: 18}]}
  hiff-1024: {type: hiff, length: 1024, algorithms: [{type: gomea, population: 24}]}
  nk-100: {type: additive, file: 'additive/nk-100-?.txt', algorithms: [{type: dsmga2, population: 110}]}
  spin-400: {type: additive, file: 'additive/spin-400-?.txt'}
  uf100: {type: maxsat, file: 'maxsat/uf100-0?.cnf'}
algorithms: p3
targets: best-known.tsv
seeds: 10
stop: {seconds: 60, convergence: true}
