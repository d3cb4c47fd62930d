summary: The default, chosen by the space alone
body:
  $space: {reals: random-search, otherwise: tabu}
