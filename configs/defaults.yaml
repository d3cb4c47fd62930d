# What the host fills in. It names no component itself.

# Keys of a config. A list here is added to the config's own.
config:
  algorithm: auto
  evaluator: threads
  observers: [progress, csv, front, model, report]

# Keys of an experiment, in the same way.
experiment:
  publishers: [table, page, iohanalyzer]

# A problem's parameter of this name is set anew for each seed of a study, unless the experiment sets it.
scrambler: shuffle

# For a config with no stop rule but a target.
stop: {seconds: 10}

# An algorithm that leaves out this parameter is handed to this component, which supplies it.
wrappers:
  algorithm: {population: race}
