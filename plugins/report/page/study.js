/**
 * @typedef {{median: number | null, q1: number | null, q3: number | null}} Quartiles
 *
 * @typedef {object} Cell As docs/experiments.md has it, with what the publisher adds.
 * @property {string} problem
 * @property {string} algorithm
 * @property {string} population
 * @property {number} runs
 * @property {number} successes
 * @property {number} errors
 * @property {number} feasible
 * @property {number | null} success_rate
 * @property {number | null} expected_evaluations
 * @property {Quartiles} evaluations
 * @property {Quartiles} seconds
 * @property {Quartiles} value
 * @property {number[][]} band Evaluations, and the median and quartiles of the best by then.
 * @property {number[]} solved_at
 * @property {number} longest
 *
 * @typedef {{problem: string, first: string, second: string, a12: number, p: number, holm: number}} Comparison
 * @typedef {{problem: string, parameter: string, algorithm: string, exponent: number, points: number[][], unsolved: number[]}} Scaling
 * @typedef {{cells: Cell[], comparisons: Comparison[], scaling: Scaling[], experiment: string}} Study
 */

/** @param {Quartiles} quartiles @param {number} digits */
function spread({ median, q1, q3 }, digits) {
    return shown(median, digits) + (q1 === q3 ? "" : `\n${shown(q1, digits)} to ${shown(q3, digits)}`);
}

/** @template Item @param {Item[]} items @param {(item: Item) => string} key */
function grouped(items, key) {
    /** @type {Map<string, Item[]>} */
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(key(item)) ?? [];
        group.push(item);
        groups.set(key(item), group);
    }
    return groups;
}

/** @param {string} problem @param {Cell[]} cells @param {Comparison[]} comparisons @param {string[]} algorithms */
function addProblem(problem, cells, comparisons, algorithms) {
    const section = addSection(problem);
    addTable(
        section,
        ["Algorithm", "Population", "Solved", "Evaluations", "Expected", "Seconds", "Value"],
        cells.map((cell) => [
            cell.algorithm,
            cell.population,
            (cell.success_rate === null ? "no target" : `${cell.successes} of ${cell.runs}`) +
                (cell.errors > 0 ? `\n${cell.errors} failed` : ""),
            spread(cell.evaluations, 3),
            shown(cell.expected_evaluations, 3),
            spread(cell.seconds, 2),
            spread(cell.value, 6) + (cell.feasible < cell.runs ? `\nin the ${cell.feasible} feasible runs` : ""),
        ]),
    );
    const charts = add(section, "div", { className: "pair" });
    const named = (/** @type {Cell} */ cell) => ({ name: cell.algorithm, color: algorithms.indexOf(cell.algorithm) });
    addChart(
        charts,
        { title: "The feasible best so far: median and quartiles", x: "Evaluations", logX: true },
        cells.map((cell) => ({ ...named(cell), points: cell.band })),
    );
    const end = d3.max(cells, (cell) => cell.longest);
    const shares = (/** @type {Cell} */ { solved_at, runs }) => [
        [solved_at[0] ?? end, 0],
        ...solved_at.map((evaluations, i) => [evaluations, (i + 1) / runs]),
        [end, solved_at.length / runs],
    ];
    const solving = cells.filter((cell) => cell.successes > 0);
    addChart(
        charts,
        { title: "The share of runs that have succeeded", x: "Evaluations", logX: true, rangeY: [0, 1] },
        solving.map((cell) => ({ ...named(cell), points: shares(cell), style: "steps" })),
    );
    if (comparisons.length === 0) return;
    const tests = add(section, "details");
    add(tests, "summary", { textContent: "Rank tests" });
    addTable(
        tests,
        ["Better", "Than", "Chance that a run wins", "p", "p after Holm's correction"],
        comparisons.map(({ first, second, a12, p, holm }) => [
            first,
            second,
            shown(a12, 2),
            shown(p, 2),
            shown(holm, 2),
        ]),
    );
}

/** @param {Study} study */
function showStudy({ cells, comparisons, scaling, experiment }) {
    const algorithms = [...new Set(cells.map((cell) => cell.algorithm))];
    const problems = grouped(cells, (cell) => cell.problem);
    const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
        `${shown(count)} ${noun}${count === 1 ? "" : "s"}`;
    addHeadline(
        `${counted(algorithms.length, "algorithm")} on ${counted(problems.size, "problem")}, in ${counted(
            d3.sum(cells, (cell) => cell.runs),
            "run",
        )}`,
    );
    addNote(
        document.body,
        "Tables give medians, with the quartiles below. Evaluations are those of the runs that succeeded; the expected ones charge the other runs too.",
    );
    if (scaling.length > 0) {
        const charts = add(addSection("Scaling"), "div", { className: "pair" });
        for (const [name, items] of grouped(scaling, (fit) => `${fit.problem}, by ${fit.parameter}`)) {
            addChart(
                charts,
                { title: name, x: items[0].parameter, y: "Expected evaluations", logX: true, logY: true },
                items.map(({ algorithm, exponent, points, unsolved }) => ({
                    name: `${algorithm}: exponent ${exponent.toFixed(2)}${unsolved.length > 0 ? `; fails at ${unsolved.join(", ")}` : ""}`,
                    color: algorithms.indexOf(algorithm),
                    points,
                    style: "marked",
                })),
            );
        }
    }
    const tests = grouped(comparisons, (test) => test.problem);
    for (const [name, items] of problems) addProblem(name, items, tests.get(name) ?? [], algorithms);
    add(addSection("The experiment"), "pre", { textContent: experiment });
}

showStudy(JSON.parse(embedded("study")));
