# A sum of small tables.
problem: {type: additive, file: data/tables.txt}
algorithm: hill-climber
stop: {stagnation: 100}
