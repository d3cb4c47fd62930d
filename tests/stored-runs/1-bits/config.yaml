problem: {type: trap, length: 20, k: 5}
algorithm:
  type: portfolio
  algorithms:
    - type: learned-copy
      search:
        type: portfolio
        algorithms:
          - type: memetic
            search: {type: annealing, cooling: 0.1, sweeps: 100}
            polish: {type: tabu}
            sweeps: 4
            growth: 0.5
          - {type: annealing, cooling: 0.02, sweeps: 16}
      fallback:
        type: p3
        climb: {type: first-improvement}
        linkage: {type: tree}
        growth: 0
        singles: true
        ranking: {type: scalar, scaling: window}
      climb: {type: first-improvement, passes: 1}
      max_order: 10
      effort: 400
      checks: 40
    - type: generational
      population: 8
      ranking: {type: scalar, scaling: window}
      selection: {type: truncation, share: 0.5}
      model:
        type: bayesian-network
        score: bic
        penalty: 0.5
        prior: 1
        significance: 0.01
        local: table
        moves: [add, remove, reverse]
        warm_start: true
        smoothing: 1
      replacement: {type: worst, only_if_better: true}
      parent_share: 0.5
      offspring_share: 1
    - type: generational
      population: 2
      ranking: {type: scalar, scaling: window}
      selection: {type: truncation, share: 0.5, count: 1}
      model: {type: compact, population: 8}
      replacement: {type: generational}
      parent_share: 1
      parents: 1
      offspring_share: 1
    - type: gomea
      population: 4
      climb: {type: first-improvement, passes: 1}
      ranking: {type: scalar, scaling: window}
      linkage: {type: tree}
      donor_search: true
      forced_improvement: true
    - type: dsmga2
      population: 4
      climb: {type: first-improvement, passes: 1}
      ranking: {type: scalar, scaling: window}
      selection: {type: tournament, size: 2, even: true}
    - type: memetic
      search: {type: annealing, cooling: 0.1, sweeps: 100}
      polish: {type: tabu}
      sweeps: 4
      growth: 0.5
    - {type: annealing, cooling: 0.02, sweeps: 16}
    - type: race
      algorithm:
        type: generational
        ranking: {type: scalar, scaling: window}
        selection: {type: truncation, share: 0.5}
        model: {type: univariate, learning_rate: 1, negative_rate: 0, mutation_rate: 0, mutation_shift: 0.05}
        replacement: {type: generational}
        parent_share: 0.5
        offspring_share: 1
      first: 4
      megabytes: 1000
      patience: 100
stop: {generations: 40, target: none, convergence: false}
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
