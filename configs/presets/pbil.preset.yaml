summary: Population-based incremental learning, which moves each gene's probability a little toward the winners
parameters:
  winners: {default: 1, help: The best members that the probabilities move toward}
  learning_rate: {default: 0.1, help: How far they move in a generation}
  negative_rate: {default: 0, help: 'How much further they move away from the worst member, where it differs from the best'}
body:
  type: generational
  parents: $winners
  selection: {type: truncation, count: $winners}
  model:
    $space:
      reals: {type: gaussian, learning_rate: $learning_rate, negative_rate: $negative_rate}
      otherwise: {type: univariate, learning_rate: $learning_rate, negative_rate: $negative_rate}
  replacement: generational
