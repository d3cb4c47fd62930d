/**
 * @typedef {object} Run
 * @property {Record<string, string>} summary
 * @property {string} problem
 * @property {{value: number, violation: number} | null} best
 * @property {number} evaluations
 * @property {number} moves
 * @property {number} seconds
 * @property {number[][]} samples Evaluations, moves, best, mean and diversity; null where there is none.
 * @property {{evaluations: number, percents: number[]}[]} probabilities
 * @property {number[][]} front
 * @property {string} config
 * @property {string} command
 */

/** @param {Run} run */
function sentence({ summary, problem, best, front, evaluations, moves, seconds }) {
    const cost = `${shown(evaluations + moves)} ${moves > 0 ? "full and partial " : ""}evaluations and ${shown(seconds, 2)} s`;
    if (!best) return `The run on ${problem} ended without a result, after ${cost}.`;
    const what =
        front.length > 0 ? `a front of ${shown(front.length)} solutions` : `a best value of ${shown(best.value, 8)}`;
    return `On ${problem}, ${summary.algorithm} found ${what}${best.violation > 0 ? ", which is not feasible," : ""} in ${cost}.`;
}

/** A plugin's faulty JSON must not cost the rest of the page. @param {string} id @param {(value: any) => void} show */
function showEmbedded(id, show) {
    try {
        if (embedded(id)) show(JSON.parse(embedded(id)));
    } catch (fault) {
        addNote(document.body, `The ${id} cannot be shown: ${fault}`);
        console.error(fault);
    }
}

/** @param {Run} run */
function addProgress({ samples, front, moves, evaluations, config }) {
    if (samples.length < 2 && front.length === 0) return;
    const section = addSection("Progress");
    if (/^algorithm:\s+type: race$/m.test(config))
        addNote(
            section,
            "Populations of several sizes take turns. The mean and the diversity are those of the one that moved last.",
        );
    const charts = add(section, "div", { className: "pair" });
    const byMoves = moves > evaluations;
    const x = byMoves ? "Evaluations, with the partial ones" : "Evaluations";
    const column = (/** @type {number} */ index) =>
        samples.map((sample) => [sample[0] + (byMoves ? sample[1] : 0), sample[index]]);
    const values = samples.flatMap((sample) => sample.slice(2, 4)).filter(Number.isFinite);
    const logY = d3.min(values) > 0 && d3.max(values) > 1000 * d3.min(values);
    addChart(charts, { title: "The front", x: "First objective", y: "Second objective" }, [
        { name: "", color: 0, points: front, style: "dots" },
    ]);
    addChart(charts, { title: front.length > 0 ? "First objective" : "Value", x, logX: true, logY }, [
        { name: "mean", color: 1, points: column(3) },
        { name: "best", color: 0, points: column(2), style: "steps" },
    ]);
    addChart(charts, { title: "Diversity: how much two members differ", x, logX: true }, [
        { name: "", color: 2, points: column(4) },
    ]);
}

/** @param {Run} run */
function showRun(run) {
    const solution = run.summary.solution?.split(/:?\n/)[0];
    addHeadline(solution ? `${solution[0].toUpperCase()}${solution.slice(1)}.` : sentence(run));
    if (solution) add(document.body, "p", { textContent: sentence(run) });
    const table = add(add(document.body, "section"), "table");
    for (const [label, line] of Object.entries(run.summary)) {
        const row = add(table, "tr");
        add(row, "th", { textContent: label });
        add(row, "td", { textContent: line });
    }
    showEmbedded("picture", ({ views }) => views.length > 0 && addPicture(addSection("The best solution"), views));
    addProgress(run);
    showEmbedded("model", (model) => addModel(model, run.probabilities));
    const repeat = addSection("To repeat this run");
    add(repeat, "pre", { textContent: run.command });
    addNote(repeat, "It takes the same steps on any machine. A time limit may end it at another point.");
    const config = add(repeat, "details");
    add(config, "summary", { textContent: "The config, with every default filled in" });
    add(config, "pre", { textContent: run.config });
}

showRun(JSON.parse(embedded("run")));
