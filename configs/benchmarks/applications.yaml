# The walker and the leaf. A walker's value is 6 for a whole cycle, plus a little less than ten times its length.
problems:
  first cycle: {type: walker, target: 6, stop: {seconds: 1}}
  first cycle, short legs: {type: walker, thigh: 0.14, shank: 0.14, target: 6, stop: {seconds: 1}}
  first cycle, long legs: {type: walker, thigh: 0.3, shank: 0.3, target: 6, stop: {seconds: 1}}
  long cycle: {type: walker, target: 7.1}
  simple leaves:
    type: leaf
    outline: {each: [../examples/data/beech.csv, ../examples/data/willow.csv, ../examples/data/lime.csv]}
    target: 0.95
  lobed leaf: {type: leaf, outline: ../examples/data/oak.csv, target: 0.85}
algorithms: auto
black_box: false
seeds: 20
stop: {seconds: 10}
