# Functions that cannot be learned, or only at a cost. Needs the tests' plugin: --plugin build/tests/fixtures/sample.so
problems:
  traps of 7: {type: trap, k: 7, length: 105}
  cubed trap: {type: awkward, kind: cubed, length: 100}
  noisy trap: {type: awkward, kind: noisy, length: 100}
  autocorrelation: {type: awkward, kind: autocorrelation, length: 20, target: -26, shuffle: {each: {from: 1, to: 10}}}
algorithms: [auto, p3]
seeds: 20
seed: 7001
stop: {seconds: 60}
