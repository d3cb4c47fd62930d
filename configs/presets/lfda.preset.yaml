summary: The learning FDA, which grows a network of tables by BIC with a weight
parameters:
  penalty: {default: 0.5, help: 'The weight: 0.5 is plain BIC, and less gives denser networks'}
body:
  type: generational
  parent_share: 0.3
  selection: {type: truncation, share: 0.3}
  model: {type: bayesian-network, score: bic, penalty: $penalty}
  replacement: elitist
