# binpack3d on the standard sets.
# Needs the public instances: --set data=DIR
problems:
  mpv, 1 s: {type: binpack3d, format: mpv, file: binpack3d-mpv/*/*, stop: {seconds: 1}}
  thpack9: {type: binpack3d, format: thpack, file: container-loading/thpack9.txt, instance: {each: {from: 1, to: 47}}}
  thpack1-7:
    type: binpack3d
    format: thpack
    file: {each: [container-loading/thpack1.txt, container-loading/thpack2.txt, container-loading/thpack3.txt,
                  container-loading/thpack4.txt, container-loading/thpack5.txt, container-loading/thpack6.txt,
                  container-loading/thpack7.txt]}
    instance: {each: {from: 1, to: 10}}
    bins: [{count: 1}]
    support: {sweep: [0, 1]}
algorithms: ruin-and-recreate
black_box: false
seeds: 1
stop: {seconds: 5}
