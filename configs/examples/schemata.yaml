# The schema theorem at work: schemata.csv follows a short and a long pattern through Holland's simple GA.
problem: {type: onemax, length: 20}
algorithm:
  type: sga
  population: 500
  ranking: {scaling: raw}
  selection: roulette
  replacement: generational
  mutation: {rate: 0.01}
observers: [{type: schemata, patterns: ['11*', '1******************1']}]
stop: {generations: 30, target: none}
