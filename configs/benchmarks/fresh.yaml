# The default algorithm, from scores alone, on instances that were generated after its last tuning. A spin glass's
# target is the best that the search with declared structure finds.
problems:
  nk: {type: additive, generate: nk, length: {sweep: [100, 400]}, instance: {each: {from: 9001, to: 9005}}}
  spin-400:
    each:
      - {type: additive, generate: spin-glass, length: 400, instance: 9001, target: 576}
      - {type: additive, generate: spin-glass, length: 400, instance: 9002, target: 560}
      - {type: additive, generate: spin-glass, length: 400, instance: 9003, target: 566}
      - {type: additive, generate: spin-glass, length: 400, instance: 9004, target: 556}
      - {type: additive, generate: spin-glass, length: 400, instance: 9005, target: 558}
  spin-784:
    each:
      - {type: additive, generate: spin-glass, length: 784, instance: 9001, target: 1084}
      - {type: additive, generate: spin-glass, length: 784, instance: 9002, target: 1096}
      - {type: additive, generate: spin-glass, length: 784, instance: 9003, target: 1114}
      - {type: additive, generate: spin-glass, length: 784, instance: 9004, target: 1106}
      - {type: additive, generate: spin-glass, length: 784, instance: 9005, target: 1106}
  3-SAT: {type: maxsat, file: data/formula-*.cnf}
algorithms: auto
seeds: 4
seed: 7001
stop: {seconds: 60}
