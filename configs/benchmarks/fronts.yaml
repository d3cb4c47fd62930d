# NSGA-II on zdt1. The value is the hypervolume.
problems: {zdt1: {type: zdt1, reference: [1.1, 1.1], stop: {evaluations: {sweep: [16000, 25000]}}}}
algorithms: nsga2
seeds: 11
