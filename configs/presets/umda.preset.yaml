summary: The univariate marginal distribution algorithm, which draws each gene as often as the best members have it
parameters:
  share: {default: 0.5, help: The share of the population that the model learns from}
body:
  type: generational
  parent_share: $share
  selection: {type: truncation, share: $share}
  model: {$space: {reals: gaussian, otherwise: univariate}}
  replacement: generational
