# The round trip brings its own search.
problem: {type: tsp, file: data/towns.tsp}
algorithm: lin-kernighan
stop: {generations: 10}
