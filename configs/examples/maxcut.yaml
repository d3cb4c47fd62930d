# With no population given, doubling populations race.
problem: {type: maxcut, file: data/network.txt}
algorithm: {type: pbil, learning_rate: 0.05}
stop: {evaluations: 1e4}
