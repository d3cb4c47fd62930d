summary: The bivariate marginal distribution algorithm, which samples a forest of the pairs that test as dependent
body:
  type: generational
  parent_share: 0.5
  selection: truncation
  model: dependency-forest
  offspring_share: 0.5
  replacement: {type: worst, only_if_better: false}
