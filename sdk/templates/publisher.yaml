plugins: [build/my-component.so]
problems: {onemax: {type: onemax, length: 100}}
algorithms: [sga, umda]
seeds: 5
stop: {evaluations: 1e5}
publishers: [my-component]
