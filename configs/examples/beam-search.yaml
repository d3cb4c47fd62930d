# The flow shop brings its own search, which here proves its result.
problem: {type: flowshop, file: data/workshop.txt}
algorithm: beam-search
