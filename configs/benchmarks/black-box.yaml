# The default algorithm, from scores alone, on the instances on which the peers were measured.
# Needs the public instances: --set data=DIR
problems:
  trap: {type: trap, length: {sweep: [100, 400, 800]}}
  nk-100: {type: additive, file: 'additive/nk-100-?.txt'}
  nk-400: {type: additive, file: 'additive/nk-400-?.txt'}
  spin-400: {type: additive, file: 'additive/spin-400-?.txt'}
  spin-784: {type: additive, file: 'additive/spin-784-?.txt'}
  uf100: {type: maxsat, file: 'maxsat/uf100-0?.cnf'}
  hiff: {type: hiff, length: {sweep: [256, 1024]}}
algorithms: auto
targets: best-known.tsv
seeds: 10
seed: 7001
stop: {seconds: 60}
