# The knapsack brings its own search, which proves its result.
problem: {type: knapsack, file: data/hike.txt}
algorithm: expanding-core
