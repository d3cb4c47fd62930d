summary: Climb to a local optimum by first improvement, and start afresh
body: {type: iterated, search: first-improvement}
