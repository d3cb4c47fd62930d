# The model builders with their default settings, so that populations race.
problems:
  trap-60: {type: trap, length: 60, stop: {seconds: 4}}
  trap-200: {type: trap, length: 200}
  trap-400: {type: trap, length: 400, algorithms: hboa}
  hiff-128: {type: hiff, length: 128, algorithms: [hboa, bism], stop: {seconds: 10}}
  htrap-81: {type: {sweep: [htrap1, htrap2]}, length: 81, algorithms: hboa, stop: {seconds: 10}}
  htrap-243: {type: {sweep: [htrap1, htrap2]}, length: 243, algorithms: hboa, stop: {seconds: 120}}
  rosenbrock-20: {type: rosenbrock, length: 20, shuffle: none, target: 1e-8, algorithms: cma-es, stop: {evaluations: 40000}}
algorithms: [ecga, boa, hboa, ebna, fda, lfda, bism, dsmga]
black_box: false  # As in a run: fda takes the declared structure, and bism climbs incrementally.
seeds: 10
stop: {seconds: 60}
