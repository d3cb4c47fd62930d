plugins: [build/cover.so]
problem: {type: set-cover, file: sets.txt}
algorithm: sga
stop: {evaluations: 1e4}
