# The classic model builders, at the populations at which the classic codes were timed.
problems: {trap: {type: trap, length: 100}}
algorithms: [{type: ecga, population: 6500}, {type: boa, population: 9000}, {type: hboa, population: 4500}]
seeds: 20
stop: {convergence: true, generations: 100}
