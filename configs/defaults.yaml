# What the host fills in. It names no component itself.

# Keys of a config. A list here is added to the config's own.
config:
  algorithm: auto
  evaluator: threads
  observers: [progress, csv, model]

# For a config with no stop rule but a target.
stop: {seconds: 10}

# An algorithm that leaves out this parameter is handed to this component, which supplies it.
wrappers:
  algorithm: {population: race}
