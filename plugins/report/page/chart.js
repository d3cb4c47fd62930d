/**
 * @typedef {object} Series
 * @property {string} name
 * @property {number} color
 * @property {number[][]} points Each is x and y; and, for a band around the line, its low and its high.
 * @property {"line" | "steps" | "dots" | "marked"} [style]
 *
 * @typedef {{title: string, x: string, y?: string, logX?: boolean, logY?: boolean, rangeY?: number[]}} Axes
 */

/** @param {number[]} values @param {boolean | undefined} log @param {number[]} range */
function scaleFor(values, log, range) {
    let [low, high] = d3.extent(values);
    if (low === high)
        [low, high] = log ? [low / 2, high * 2] : [low - (Math.abs(low) || 1) / 10, high + (Math.abs(low) || 1) / 10];
    const logarithmic = Boolean(log) && high > 1.5 * low;
    const scale = logarithmic ? d3.scale.log().domain([low, high]) : d3.scale.linear().domain([low, high]).nice(5);
    let ticks = d3.scale.linear().domain(scale.domain()).ticks(5);
    if (logarithmic && high > 8 * low) {
        const decades = Math.log10(high / low);
        ticks = scale.ticks().filter((tick) => (decades > 2.2 ? /^1e/ : /^[125]e/).test(tick.toExponential(0)));
        ticks = ticks.filter((_, i) => i % Math.ceil(ticks.length / 8) === 0);
    }
    const compact = (/** @type {number} */ tick) =>
        Math.abs(tick) >= 1e4 && Math.abs(tick) < 1e15
            ? tick.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 6 })
            : shown(tick);
    return {
        scale: scale.range(range),
        axis: d3.svg.axis().scale(scale).tickValues(ticks).tickFormat(compact).tickPadding(6),
    };
}

/** Draws nothing if no series has a point. @param {Element} parent @param {Axes} axes @param {Series[]} given */
function addChart(parent, axes, given) {
    const drawable = (/** @type {number[]} */ point) =>
        point.every(Number.isFinite) &&
        !(axes.logX && point[0] <= 0) &&
        !(axes.logY && point.slice(1).some((y) => y <= 0));
    const all = given
        .map((series) => ({ ...series, points: series.points.filter(drawable) }))
        .filter((series) => series.points.length > 0);
    if (all.length === 0) return;
    const figure = add(parent, "div");
    add(figure, "h3", { textContent: axes.title });
    const [width, height, left, bottom] = [490, 290, axes.y ? 72 : 58, 250];
    const points = all.flatMap((series) => series.points);
    const x = scaleFor(
        points.map((point) => point[0]),
        axes.logX,
        [left, width - 16],
    );
    const y = scaleFor(axes.rangeY ?? points.flatMap((point) => point.slice(1)), axes.logY, [bottom, 10]);
    const svg = d3
        .select(figure)
        .append("svg")
        .attr({ viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": axes.title });
    svg.append("g")
        .attr({ class: "axis", transform: `translate(0,${bottom})` })
        .call(x.axis.orient("bottom").tickSize(10 - bottom));
    svg.append("g")
        .attr({ class: "axis", transform: `translate(${left},0)` })
        .call(y.axis.orient("left").tickSize(left + 16 - width));
    svg.append("text")
        .attr({ x: (left + width) / 2, y: height - 4, "text-anchor": "middle" })
        .text(axes.x);
    svg.append("text")
        .attr({ transform: `translate(12,${bottom / 2}) rotate(-90)`, "text-anchor": "middle" })
        .text(axes.y ?? "");

    const legend = add(figure, "div", { className: "legend" });
    for (const series of all) {
        const color = colorOf(series.color);
        const places = series.points.map(([first, ...others]) => [x.scale(first), ...others.map(y.scale)]);
        const curve = series.style === "steps" ? "step-after" : "linear";
        const ends = (/** @type {number} */ column) =>
            places.map((place) => /** @type {[number, number]} */ ([place[0], place[column]]));
        const line = d3.svg.line().interpolate(curve);
        if (places[0].length > 2)
            svg.append("path").attr({
                d: d3.svg.line()([...ends(2), ...ends(3).reverse()]),
                fill: color,
                opacity: 0.18,
            });
        if (series.style !== "dots")
            svg.append("path").attr({ d: line(ends(1)), stroke: color, fill: "none", "stroke-width": 2 });
        if (series.style === "dots" || series.style === "marked" || places.length === 1) {
            for (const [cx, cy] of places)
                svg.append("circle").attr({ cx, cy, r: places.length > 200 ? 1.5 : 3.5, fill: color });
        }
        if (all.length === 1 && !series.name) continue;
        const entry = add(legend, "span");
        add(entry, "i").style.background = color;
        entry.append(series.name);
    }

    const readout = addNote(figure, "");
    svg.on("mousemove", () => {
        const [across, down] = d3.mouse(svg.node());
        let least = Infinity;
        for (const series of all) {
            for (const [first, second] of series.points) {
                const distance = Math.hypot(x.scale(first) - across, y.scale(second) - down);
                if (distance >= least) continue;
                least = distance;
                readout.textContent = `${series.name} ${shown(second)} at ${shown(first)}`;
            }
        }
    });
}
