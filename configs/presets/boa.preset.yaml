summary: The Bayesian optimisation algorithm, which samples a network of tables grown by the K2 score
parameters:
  max_parents: {default: 4, help: 'The most parents of a gene: one less than the largest group that it can learn'}
body:
  type: generational
  parent_share: 0.5
  selection: {type: tournament, size: 4, even: true}
  model: {type: bayesian-network, score: k2, max_parents: $max_parents}
  offspring_share: 0.5
  replacement: {type: worst, only_if_better: false}
