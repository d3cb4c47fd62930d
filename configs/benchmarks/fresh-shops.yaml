# Flow shops of 50 jobs and 10 machines, drawn as Taillard's were, after the last tuning. Each target is the optimum,
# which a beam search that ran to its end has proved.
problems:
  shops:
    each:
      - {type: flowshop, file: data/shops.txt, instance: 1, target: 3074}
      - {type: flowshop, file: data/shops.txt, instance: 2, target: 3173}
      - {type: flowshop, file: data/shops.txt, instance: 3, target: 2950}
      - {type: flowshop, file: data/shops.txt, instance: 4, target: 3052}
      - {type: flowshop, file: data/shops.txt, instance: 5, target: 3242}
algorithms: auto
black_box: false
seeds: 1
stop: {seconds: 5}
