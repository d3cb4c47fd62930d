summary: The default, which needs no settings and chooses by the space and by what the problem offers
body:
  $objectives:
    several:
      $space:
        bits: &fronts
          type: choose
          long: nsga2
          otherwise: {type: portfolio, algorithms: [nsga2, hboa]}
        integers: *fronts
        otherwise: {type: choose, otherwise: nsga2}
    one:
      $space:
        bits:
          type: choose
          structured: {type: portfolio, algorithms: [memetic, annealing]}
          long:
            type: learned-copy
            fallback: {type: iterated, kick: 0.01}
          otherwise: &learn
            type: learned-copy
            fallback: &mix {type: p3, growth: 0.1, climb: {passes: 1}}
            nested: {type: race, first: 16, algorithm: gomea}
          incremental: {type: portfolio, algorithms: [*learn, memetic]}
        integers:
          type: choose
          incremental: tabu
          long: annealing
          otherwise: {type: portfolio, algorithms: [*mix, annealing]}
        permutation:
          type: choose
          incremental: {type: iterated, kick: 0.05, temperature: 0.1}
          otherwise: annealing
        reals:
          type: choose
          otherwise: cma-es
