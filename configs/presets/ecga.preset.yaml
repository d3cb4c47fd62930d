summary: The extended compact genetic algorithm, which samples groups merged by minimum description length
parameters:
  linkage: {default: mdl, help: What finds the groups}
body:
  type: generational
  selection: {type: tournament, size: 16, even: true}
  model: {type: marginal-product, linkage: $linkage}
  replacement: generational
