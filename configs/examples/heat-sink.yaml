# Named variables of three types, and a constraint.
problem:
  type: command
  run: [python3, workers/fins.py]
  space:
    variables:
      - {name: gap, real: [0.1, 2]}
      - {name: fins, integer: [10, 200]}
      - {name: metal, choice: [steel, aluminium, copper]}
  goal: minimize
  workers: 2
  timeout: 30
stop: {evaluations: 500}
