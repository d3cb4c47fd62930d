# Any program can be the problem.
problem:
  type: command
  run: [python3, workers/ones.py]
  space: {bits: 30}
  goal: maximize
stop: {evaluations: 1000, target: 30}
