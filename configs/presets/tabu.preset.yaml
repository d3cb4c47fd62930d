summary: Tabu search, which shakes its best genome and goes on from there whenever it stalls
parameters:
  tenure: {help: 'Moves for which a value stays forbidden, plus up to 10 at random. Left out: it follows the number of genes in play'}
  patience: {help: 'Moves without a new best before a shake. Left out: 100 for each gene, or 2 without incremental evaluation'}
body:
  type: iterated
  search: {type: tabu, tenure: $tenure, patience: $patience}
  kick: 0.3
