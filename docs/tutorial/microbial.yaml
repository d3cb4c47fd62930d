plugins: [build/microbial.so]
problem: {type: onemax, length: 200, shuffle: 1}
algorithm: microbial
