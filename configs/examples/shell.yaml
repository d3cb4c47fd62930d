# A program that starts once for each genome.
problem: {type: command, run: [./workers/sum.sh], mode: arguments, space: {integers: [4, 4, 7]}, goal: maximize}
stop: {evaluations: 50}
