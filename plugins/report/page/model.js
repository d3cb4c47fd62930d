/**
 * @typedef {object} Model What an algorithm shows, as far as this page can draw it.
 * @property {number[][]} [groups]
 * @property {number[][]} [sets]
 * @property {number[][]} [interactions]
 * @property {number[][]} [parents]
 * @property {number[][]} [matrix]
 * @property {number[][][]} [histogram] For each row, the columns that occur, with their counts.
 * @property {number[] | number[][]} [probabilities]
 * @property {number[]} [mean]
 * @property {number[]} [deviations]
 * @property {{matrix?: number[][]}} [linkage]
 */

const mostGenes = 1000;

/**
 * @param {Element} parent @param {string} note @param {number[][]} rows
 * @param {(row: number, column: number) => string} describe
 * @param {{height?: number, range?: number[], boxes?: number[]}} [options] `boxes` are the sizes of squares along the diagonal.
 */
function addHeatMap(parent, note, rows, describe, { height = 560, range = undefined, boxes = [] } = {}) {
    addNote(parent, note);
    const [down, across] = [rows.length, rows[0].length];
    const [low, high] = range ?? d3.extent(rows.flatMap((row, i) => d3.extent(row.filter((_, j) => i !== j))));
    const cells = Object.assign(document.createElement("canvas"), { width: across, height: down });
    const image = new ImageData(across, down);
    const ramp = d3.range(256).map((level) => d3.rgb(d3.interpolateLab("#f3f7fa", "#14476b")(level / 255)));
    rows.forEach((row, i) =>
        row.forEach((value, j) => {
            const { r, g, b } = ramp[Math.max(0, Math.min(255, Math.round((255 * (value - low)) / (high - low)) || 0))];
            image.data.set([r, g, b, 255], 4 * (i * across + j));
        }),
    );
    cells.getContext("2d")?.putImageData(image, 0, 0);
    const width = height === 560 ? 560 : 1000;
    const canvas = add(parent, "canvas", { width: 2 * width, height: 2 * height, role: "img", ariaLabel: note });
    canvas.style.width = `${width}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingEnabled = across > canvas.width;
    pen.drawImage(cells, 0, 0, canvas.width, canvas.height);
    pen.strokeStyle = colorOf(1);
    pen.lineWidth = 2;
    let corner = 0;
    for (const genes of boxes) {
        const side = (genes * canvas.width) / across;
        if (genes > 1) pen.strokeRect(corner, corner, side, side);
        corner += side;
    }
    const readout = addNote(parent, "");
    canvas.onpointermove = (event) => {
        const [x, y] = pixelAt(canvas, event);
        const cell = (/** @type {number} */ share, /** @type {number} */ count) =>
            Math.max(0, Math.min(count - 1, Math.floor(share * count)));
        readout.textContent = describe(cell(y / canvas.height, down), cell(x / canvas.width, across));
    };
}

/** Which genes share sets. Small sets count most, and their genes come side by side. @param {number[][]} sets */
function togetherness(sets) {
    const genes = 1 + d3.max(sets, (set) => d3.max(set));
    const matrix = d3.range(genes).map(() => new Array(genes).fill(0));
    let clusters = d3.range(genes).map((gene) => [gene]);
    for (const set of [...sets].sort((a, b) => a.length - b.length)) {
        if (set.length > 300) break;
        const merged = [...new Set(set.map((gene) => clusters[gene]))].flat();
        for (const gene of merged) clusters[gene] = merged;
        for (const a of set) for (const b of set) matrix[a][b] ||= 1 / Math.sqrt(set.length);
    }
    clusters = [...new Set(clusters)];
    return { matrix, clusters };
}

/** @param {Element} parent @param {string} what @param {number[][]} matrix @param {number[][]} groups */
function addLinkage(parent, what, matrix, groups) {
    const order = [...new Set([...groups.flat(), ...d3.range(matrix.length)])];
    addHeatMap(
        parent,
        `${what} Darker is stronger.${groups.length > 1 ? " The genes are sorted into their groups, which are outlined." : ""}`,
        order.map((a) => order.map((b) => matrix[a][b])),
        (row, column) => `Genes ${order[row]} and ${order[column]}: ${shown(matrix[order[row]][order[column]], 3)}`,
        { boxes: groups.length > 1 ? groups.map((group) => group.length) : [] },
    );
}

/** @param {Element} parent @param {number[][]} parents */
function addNetwork(parent, parents) {
    const edges = parents.flatMap((own, gene) => own.map((from) => [from, gene]));
    const { clusters } = togetherness([...edges, [parents.length - 1]]);
    const colors = parents.map(() => -2);
    clusters
        .filter((cluster) => cluster.length > 1)
        .forEach((cluster, color) => cluster.forEach((gene) => (colors[gene] = color)));
    const label = (/** @type {number} */ gene) => `Gene ${gene} depends on ${parents[gene].join(", ") || "no other"}`;
    const title = `A network of ${parents.length} genes and ${edges.length} dependencies. Connected genes share a colour; point at one for its parents.`;
    addPicture(parent, [{ title, flat: true, shapes: graphShapes(colors, edges, () => -2, label) }]);
}

/** @param {number[][][]} histogram */
function filled(histogram) {
    if (histogram.length === 0 || histogram.length > mostGenes) return undefined;
    return histogram.map((bars) => {
        const row = new Array(histogram.length).fill(0);
        for (const [column, count] of bars) if (column < row.length) row[column] = count;
        return row;
    });
}

/** @param {Model} model @param {{evaluations: number, percents: number[]}[]} history */
function addModel(model, history) {
    const section = addSection("What the algorithm learned");
    const sets = model.groups ?? model.sets ?? model.interactions;
    const matrix = model.linkage?.matrix ?? model.matrix;
    const pairs =
        filled(model.histogram ?? []) ??
        ("first" in model ? /** @type {number[][]} */ (model.probabilities) : undefined);
    const genes = model.parents?.length ?? 1 + (d3.max(sets ?? [], (set) => d3.max(set)) ?? -1);
    if (history.length > 0) {
        const note =
            "The chance of a 1, or on integers of the likeliest value, for each gene across and from the start of the run downward. Darker is likelier.";
        const describe = (/** @type {number} */ row, /** @type {number} */ gene) =>
            `Gene ${gene} after ${shown(history[row].evaluations)} evaluations: ${history[row].percents[gene]}%`;
        addHeatMap(
            section,
            note,
            history.map((moment) => moment.percents),
            describe,
            { height: 300, range: [0, 100] },
        );
    } else if (genes > mostGenes) {
        addNote(section, `A model of more than ${shown(mostGenes)} genes is not drawn. It is in model.json.`);
    } else if (model.parents) {
        addNetwork(section, model.parents);
    } else if (matrix?.length) {
        addLinkage(section, "How much each pair of genes goes together.", matrix, model.groups ?? []);
    } else if (sets && genes > 0) {
        const found = togetherness(sets);
        addLinkage(
            section,
            `The genes that ${model.interactions ? "interact" : "are kept together"}.`,
            found.matrix,
            found.clusters,
        );
    } else if (pairs?.length) {
        addHeatMap(
            section,
            "How often each pair was chosen. Darker is more often.",
            pairs,
            (row, column) => `${row} and ${column}: ${shown(pairs[row][column], 3)}`,
        );
    } else if (model.mean && model.deviations) {
        const { mean, deviations } = model;
        const points = mean.map((value, gene) => [gene, value, value - deviations[gene], value + deviations[gene]]);
        addChart(
            add(section, "div", { className: "pair" }),
            { title: "The mean of each gene, and one deviation around it", x: "Gene" },
            [{ name: "", color: 0, points }],
        );
    } else {
        section.remove();
    }
}
