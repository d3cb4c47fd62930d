problem:
  type: command
  run: ["sh", "-c", "while read -r a b; do echo score $a; done"]
  space: {permutation: 9}
  goal: [maximize]
  workers: 1
  retries: 1
  patience: 32
  mode: lines
  noisy: false
  repeats: 10
  seed: false
  folder: "/"
  files: []
algorithm:
  type: generational
  population: 6
  ranking: {type: scalar, scaling: window}
  selection: {type: truncation, share: 0.25}
  model: {type: coincidence, step: 0.2}
  replacement: {type: generational}
  parent_share: 0.25
  offspring_share: 1
stop: {generations: 4, target: none, convergence: false}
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
