summary: The edge histogram based sampling algorithm, which redraws part of each member from the neighbours that all have
parameters:
  cuts: {help: 'Cuts in a member, between two of which it is drawn anew; 1 draws all of it'}
body:
  type: generational
  selection: {type: truncation, share: 1}
  model: {type: edge-histogram, cuts: $cuts}
  replacement: one-to-one
