summary: The estimation of multivariate normal algorithm, which samples the mean and the full covariance of the best members
parameters:
  share: {default: 0.3, help: The share of the population that the model learns from}
body:
  type: generational
  parent_share: $share
  selection: {type: truncation, share: $share}
  model: {type: gaussian, covariance: full}
  replacement: worst
