summary: The hierarchical BOA, with decision graphs in its network and restricted tournament replacement
body:
  type: generational
  selection: {type: tournament, size: 2, even: true}
  model: {type: bayesian-network, score: k2, local: graph, max_parents: 10}
  offspring_share: 2  # Learning a network costs far more than sampling it.
  replacement: {type: restricted-tournament, max_window: 32}
  patience: 8  # Its niches would keep a population that is too small in the race for long.
