problem: {type: rastrigin, length: 3}
algorithm:
  type: portfolio
  algorithms:
    - type: choose
      otherwise:
        type: cma-es
        step: 0.25
        restarts: true
        ranking: {type: scalar, scaling: window}
      advice: true
    - type: generational
      population: 8
      ranking: {type: scalar, scaling: window}
      selection: {type: truncation, share: 0.3}
      model: {type: gaussian, covariance: full, learning_rate: 1, negative_rate: 0}
      replacement: {type: worst, only_if_better: true}
      parent_share: 0.3
      offspring_share: 1
    - type: iterated
      search: {type: first-improvement}
      temperature: 0
stop: {generations: 12, target: none, convergence: false}
seed: 1
black_box: false
batch: 1
checkpoint: 0
evaluator: {type: threads}
observers:
  - {type: progress}
  - {type: csv, spacing: 0.01}
  - {type: model}
plugins: []
