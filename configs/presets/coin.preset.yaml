summary: The coincidence algorithm, in which the best members reward their neighbours' odds and the worst punish theirs
parameters:
  share: {default: 0.25, help: 'The share of the population that rewards, and that punishes'}
  step: {help: How far a generation can move a probability}
body:
  type: generational
  parent_share: $share
  selection: {type: truncation, share: $share}
  model: {type: coincidence, step: $step}
  replacement: generational
