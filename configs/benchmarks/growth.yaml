# How the evaluations of BOA grow, at the smallest population that solves every run.
problems: {trap: {type: trap, length: {sweep: [30, 60, 120, 240]}}}
algorithms: [{type: boa, population: bisect}]
seeds: 10
stop: {stagnation: 20}
