# hBOA at the smallest population that solves every run.
# Needs the public instances: --set data=DIR
problems:
  hiff: {type: hiff, length: {sweep: [64, 128, 256]}, shuffle: {each: {from: 1, to: 5}}}
  spin-100: {type: additive, file: 'additive/spin-100-?.txt'}
  spin-400: {type: additive, file: 'additive/spin-400-?.txt'}
algorithms:
  default: {type: hboa, population: bisect}
  published: {type: hboa, population: bisect, offspring_share: 1, model: {max_parents: none}, replacement: {max_window: none}}
targets: best-known.tsv
seeds: 2
stop: {stagnation: 30, convergence: false}
