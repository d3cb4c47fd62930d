plugins: [build/chain.so]
problem: {type: trap, length: 50, k: 5}
algorithm:
  type: generational
  selection: {type: tournament, size: 4}
  model: {type: chain, prior: 0.5}
