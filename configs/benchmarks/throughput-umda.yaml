# Throughput: offspring a second on OneMax, in the setting in which the peer was timed.
problem: {type: onemax, length: 1000}
algorithm: {type: umda, population: 200}
stop: {seconds: 1, target: none}
black_box: true
