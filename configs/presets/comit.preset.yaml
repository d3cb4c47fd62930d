summary: Combining optimisers with mutual information trees, which samples a tree for the starts of a local search
parameters:
  search: {default: first-improvement, help: What climbs from the best samples}
  starts: {default: 1, help: The samples in each generation that it climbs from}
body:
  type: generational
  parent_share: 0.5
  selection: truncation
  model: dependency-tree
  offspring_share: 0.5
  improve: $search
  improved: $starts
  replacement: worst
