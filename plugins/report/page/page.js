// What every page uses. Text goes in as text nodes only, never as markup.

const palette = [
    "#4e79a7",
    "#f28e2b",
    "#59a14f",
    "#e15759",
    "#76b7b2",
    "#edc948",
    "#b07aa1",
    "#ff9da7",
    "#9c755f",
    "#bab0ac",
];

/** @param {number} color From 0, or -1 for ink, or -2 for faint. */
function colorOf(color) {
    if (color < 0) return color === -1 ? "#323f4b" : "#b4bfca";
    return color < palette.length
        ? palette[color]
        : d3.hcl((color * 137.5) % 360, 42, 55 + (color % 3) * 10).toString();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** @param {Element} parent @param {string} textContent */
function addNote(parent, textContent) {
    return add(parent, "p", { className: "note", textContent });
}

/** @param {string} title */
function addSection(title) {
    const section = add(document.body, "section");
    add(section, "h2", { textContent: title });
    return section;
}

/** @param {string} title */
function addHeadline(title) {
    document.title = title;
    add(document.body, "div", { className: "brand", textContent: "Plasmid" });
    add(document.body, "h1", { textContent: title });
}

/** @param {Element} parent @param {string[]} header @param {string[][]} rows */
function addTable(parent, header, rows) {
    const table = add(parent, "table", { className: "grid" });
    const top = add(table, "tr");
    for (const textContent of header) add(top, "th", { textContent });
    for (const cells of rows) {
        const row = add(table, "tr");
        for (const textContent of cells) add(row, "td", { textContent });
    }
}

/** @param {string} id @returns {string} */
function embedded(id) {
    return document.getElementById(id)?.textContent ?? "";
}

/** @param {number | null} number */
function shown(number, digits = 6) {
    if (number === null) return "\u2013";
    if (Math.abs(number) >= 1e15 || (number !== 0 && Math.abs(number) < 1e-4))
        return number.toExponential(2).replace(".00e", "e");
    return number.toLocaleString(
        "en",
        Math.abs(number) >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
    );
}

/** The pointer, in a canvas's own pixels. @param {HTMLCanvasElement} canvas @param {MouseEvent} event */
function pixelAt(canvas, event) {
    const scale = canvas.width / canvas.clientWidth;
    return [event.offsetX * scale, event.offsetY * scale];
}
