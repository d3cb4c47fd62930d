summary: Mutual-information-maximising input clustering, which samples a chain fitted to the better half
body:
  type: generational
  parent_share: 0.5
  selection: truncation
  model: dependency-chain
  replacement: worst
