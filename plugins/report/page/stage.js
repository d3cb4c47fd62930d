/**
 * @typedef {object} Shape As docs/pictures.md has it.
 * @property {string} type
 * @property {number[][]} points
 * @property {number} [color]
 * @property {string} [label]
 * @property {number} [from]
 * @property {number} [until]
 * @property {number[]} [colors]
 * @property {number[][]} [edges]
 *
 * @typedef {{title: string, flat: boolean, play?: number, shapes: Shape[]}} View
 */

/** All eight corners of a box, or the points of any other shape. @param {Shape} shape */
function cornersOf({ type, points }) {
    if (type !== "solid" && type !== "frame") return points;
    return d3
        .range(8)
        .map((bits) =>
            points[0].map(
                (origin, axis) =>
                    origin + d3.sum([0, 1, 2], (side) => ((bits >> side) & 1) * (points[side + 1][axis] - origin)),
            ),
        );
}

/** One view on a canvas, at one step and from one direction. */
class Stage {
    /** @param {HTMLCanvasElement} canvas @param {View} view */
    constructor(canvas, view) {
        this.canvas = canvas;
        this.flat = view.flat;
        this.shapes = view.shapes.flatMap((shape) => {
            const { colors = [], edges = [] } = shape;
            if (shape.type !== "graph") return [shape];
            return graphShapes(
                colors,
                edges,
                (a, b) => (colors[a] === colors[b] ? 3 : -2),
                (vertex) => `Vertex ${vertex + 1}: colour ${colors[vertex]}`,
            );
        });
        const low = [Infinity, Infinity, Infinity];
        const high = [-Infinity, -Infinity, -Infinity];
        for (const shape of this.shapes) {
            for (const point of cornersOf(shape)) {
                for (let axis = 0; axis < 3; ++axis) {
                    low[axis] = Math.min(low[axis], point[axis] ?? 0);
                    high[axis] = Math.max(high[axis], point[axis] ?? 0);
                }
            }
        }
        this.bounds = d3.range(8).map((bits) => low.map((value, axis) => ((bits >> axis) & 1 ? high[axis] : value)));
        this.lastStep = d3.max(this.shapes, (shape) => shape.from ?? 0) ?? 0;
        this.dotCount = d3.sum(this.shapes, (shape) =>
            shape.type === "dots" && shape.until === undefined ? shape.points.length : 0,
        );
        this.faintness = Math.min(1, Math.max(0.05, 250 / this.shapes.filter((shape) => shape.color === -2).length));
        this.step = this.lastStep;
        this.yaw = -0.65;
        this.pitch = 0.42;
        /** @type {Int32Array | undefined} */
        this.owners = undefined;
    }

    /** @returns {(point: number[]) => number[]} Pixels across and down, and nearness. */
    projection() {
        const [yaw, pitch] = this.flat ? [0, Math.PI / 2] : [this.yaw, this.pitch];
        const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
        const turned = (/** @type {number[]} */ [x, y, z = 0]) => {
            const away = x * sinYaw + y * cosYaw;
            return [x * cosYaw - y * sinYaw, -away * sinPitch - z * cosPitch, z * sinPitch - away * cosPitch];
        };
        const size = [this.canvas.width, this.canvas.height, 0];
        const extents = [0, 1, 2].map((axis) => d3.extent(this.bounds, (corner) => turned(corner)[axis]));
        const fitting = 0.94 * Math.min(...[0, 1].map((axis) => size[axis] / (extents[axis][1] - extents[axis][0])));
        const scale = Number.isFinite(fitting) ? fitting : 1;
        return (point) =>
            turned(point).map(
                (value, axis) => size[axis] / 2 + scale * (value - (extents[axis][0] + extents[axis][1]) / 2),
            );
    }

    /** @param {Shape} shape */
    shows(shape) {
        return (shape.from ?? 0) <= this.step && this.step <= (shape.until ?? Infinity);
    }

    /** Faint shapes lie behind the solids, and all others before them. */
    draw() {
        const { width, height } = this.canvas;
        const pen = /** @type {CanvasRenderingContext2D} */ (
            this.canvas.getContext("2d", { willReadFrequently: true })
        );
        const project = this.projection();
        const visible = d3.range(this.shapes.length).filter((index) => this.shows(this.shapes[index]));
        const outlines = visible.map((index) => this.shapes[index]).filter((shape) => shape.type !== "solid");
        pen.clearRect(0, 0, width, height);
        for (const shape of outlines) if (shape.color === -2) this.trace(pen, shape, project);
        if (outlines.length < visible.length) {
            const solids = new Solids(pen.getImageData(0, 0, width, height), width / 800);
            // The last are mostly in front, and what they hide is skipped.
            for (const index of visible.reverse()) {
                const { type, points, color = -1 } = this.shapes[index];
                if (type === "solid") solids.draw(points.map(project), d3.rgb(colorOf(color)), index);
            }
            pen.putImageData(solids.image, 0, 0);
            this.owners = solids.owners;
        } else {
            this.owners = undefined;
        }
        for (const shape of outlines) if (shape.color !== -2) this.trace(pen, shape, project);
    }

    /** @param {CanvasRenderingContext2D} pen @param {Shape} shape @param {(point: number[]) => number[]} project */
    trace(pen, shape, project) {
        const unit = this.canvas.width / 1000;
        const points = cornersOf(shape).map(project);
        pen.strokeStyle = pen.fillStyle = colorOf(shape.color ?? -1);
        pen.lineWidth = (shape.color === -2 ? 1 : 1.6) * unit;
        pen.globalAlpha = shape.color === -2 && shape.type === "line" ? this.faintness : 1;
        pen.lineJoin = "round";
        pen.beginPath();
        points.forEach(([x, y], corner) => {
            if (shape.type === "dots") {
                const radius = unit * Math.max(1, Math.min(7, 70 / Math.sqrt(this.dotCount)));
                pen.moveTo(x + radius, y);
                pen.arc(x, y, radius, 0, 2 * Math.PI);
            } else if (shape.type === "frame") {
                for (const bit of [1, 2, 4]) {
                    pen.moveTo(x, y);
                    pen.lineTo(points[corner | bit][0], points[corner | bit][1]);
                }
            } else {
                pen.lineTo(x, y);
            }
        });
        if (shape.type === "dots") return pen.fill();
        if (shape.type === "area") {
            pen.closePath();
            pen.globalAlpha = 0.35;
            pen.fill();
            pen.globalAlpha = 1;
        }
        pen.stroke();
    }

    /** @param {number[]} pixel */
    labelAt([x, y]) {
        const project = this.projection();
        const near = (/** @type {number[]} */ [across, down]) =>
            Math.hypot(across - x, down - y) < this.canvas.width / 120;
        const dot = this.shapes.find(
            (shape) =>
                shape.type === "dots" && shape.label && this.shows(shape) && shape.points.map(project).some(near),
        );
        return (dot ?? this.shapes[this.owners?.[Math.floor(y) * this.canvas.width + Math.floor(x)] ?? -1])?.label;
    }
}
