# Evolve a walk. The algorithm is the one that the problem recommends, spelt out.
problem: {type: walker, thigh: 0.2, shank: 0.2}
algorithm: {type: mutation-walk, mutation: {type: program-edit}, temperature: 0.0005, patience: 5000}
