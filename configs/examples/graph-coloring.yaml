# Colour a 9 x 9 board with 10 colours, so that no queen could move between two squares of one colour.
problem: {type: graph-coloring, file: data/queens.col, colors: 10}
algorithm: tabu
