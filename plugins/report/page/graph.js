/**
 * Lays out a graph: by springs if it is small, and otherwise around a circle, colour by colour.
 * @param {number[]} colors @param {number[][]} edges
 * @param {(from: number, to: number) => number} edgeColor
 * @param {(vertex: number) => string} label
 * @returns {Shape[]}
 */
function graphShapes(colors, edges, edgeColor, label) {
    const nodes = colors.map(() => ({ x: 0, y: 0 }));
    const springy = colors.length <= 400 && edges.length <= 4 * colors.length;
    d3.range(colors.length)
        .sort((a, b) => colors[a] - colors[b] || a - b)
        .forEach((vertex, place) => {
            const angle = springy ? place * 2.4 : (2 * Math.PI * place) / colors.length;
            const radius = springy ? 20 * Math.sqrt(place + 1) : 1;
            nodes[vertex] = { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
        });
    if (springy) {
        const links = edges.map(([from, to]) => ({ source: nodes[from], target: nodes[to] }));
        const force = d3.layout.force().nodes(nodes).links(links).charge(-120).linkDistance(25).gravity(0.15).start();
        for (let round = 0; round < 200; ++round) force.tick();
        force.stop();
    }
    const at = (/** @type {number} */ vertex) => [nodes[vertex].x, nodes[vertex].y];
    return [
        ...edges.map(([from, to]) => ({ type: "line", points: [at(from), at(to)], color: edgeColor(from, to) })),
        ...colors.map((color, vertex) => ({ type: "dots", points: [at(vertex)], color, label: label(vertex) })),
    ];
}
