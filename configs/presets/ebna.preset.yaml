summary: The estimation of Bayesian networks algorithm, which mends the last network by adding, removing and reversing links
parameters:
  score: {default: bic, help: 'bic, k2 for the penalised K2, or pc for tests of independence'}
  penalty: {default: 0.5, help: 'The price of each free parameter, in units of ln N'}
body:
  type: generational
  parent_share: 0.5
  selection: truncation
  model: {type: bayesian-network, score: $score, penalty: $penalty, moves: [add, remove, reverse], warm_start: true, smoothing: 1}
  replacement: worst
