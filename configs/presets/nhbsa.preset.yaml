summary: The node histogram based sampling algorithm, which redraws part of each member from the positions that all have
parameters:
  cuts: {help: 'Cuts in a member, between two of which it is drawn anew; 1 draws all of it'}
body:
  type: generational
  selection: {type: truncation, share: 1}
  model: {type: node-histogram, cuts: $cuts}
  replacement: one-to-one
