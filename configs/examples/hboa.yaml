# A model builder finds the scattered blocks of a deceptive function. The run's folder has the network, as model.dot.
problem: {type: trap, length: 60, k: 5, shuffle: 7}
algorithm: hboa
