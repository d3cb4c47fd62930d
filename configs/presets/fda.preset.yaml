summary: The factorised distribution algorithm, which samples tables over groups that are known in advance
parameters:
  groups: {help: "Lists of genes, counted from 0. Left out: the problem's declared structure"}
body:
  type: generational
  parent_share: 0.3
  selection: {type: truncation, share: 0.3}
  model: {type: factorization, groups: $groups}
  replacement: elitist
