# binpack3d on the instances of Martello, Pisinger and Vigo, for ten seconds each.
# Needs the public instances: --set data=DIR
problems:
  mpv, 10 s: {type: binpack3d, format: mpv, file: binpack3d-mpv/*/*}
algorithms: ruin-and-recreate
black_box: false
seeds: 1
stop: {seconds: 10}
