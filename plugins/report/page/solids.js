// Draws boxes of any slant, pixel by pixel with a depth for each. That needs no graphics hardware, and is exact where
// sorting the boxes from back to front would not be.

class Solids {
    /** @param {ImageData} image What is behind them. @param {number} edge The width of their edges, in pixels. */
    constructor(image, edge) {
        this.image = image;
        this.edge = edge;
        this.depths = new Float32Array(image.width * image.height).fill(-Infinity);
        /** The shape that each pixel shows. */
        this.owners = new Int32Array(image.width * image.height).fill(-1);
    }

    /**
     * @param {number[][]} corners One and the three next to it: x and y in pixels, and nearness.
     * @param {d3.Rgb} color
     * @param {number} owner
     */
    draw([origin, ...next], color, owner) {
        const sides = next.map((corner) => corner.map((value, axis) => value - origin[axis]));
        for (let side = 0; side < 3; ++side) {
            const [a, b, across] = [1, 2, 0].map((offset) => sides[(side + offset) % 3]);
            const outward = across[2] > 0 ? 1 : -1;
            const facing = (outward * (-0.3 * across[0] - 0.75 * across[1] + 0.6 * across[2])) / Math.hypot(...across);
            const light = 0.8 + 0.28 * facing;
            const corner = outward > 0 ? origin.map((value, axis) => value + across[axis]) : origin;
            this.face(corner, a, b, [color.r * light, color.g * light, color.b * light], owner);
        }
    }

    /** @param {number[]} corner @param {number[]} a @param {number[]} b @param {number[]} rgb @param {number} owner */
    face(corner, a, b, rgb, owner) {
        const area = a[0] * b[1] - a[1] * b[0];
        if (!(Math.abs(area) > 1e-6)) return;
        const { width, height, data } = this.image;
        const span = (/** @type {number} */ axis, /** @type {number} */ limit) => [
            Math.max(0, Math.floor(corner[axis] + Math.min(a[axis], 0) + Math.min(b[axis], 0))),
            Math.min(limit, Math.ceil(corner[axis] + Math.max(a[axis], 0) + Math.max(b[axis], 0))),
        ];
        const [[left, right], [top, bottom]] = [span(0, width), span(1, height)];
        // Pixels, across each pair of edges.
        const acrossU = Math.abs(area) / Math.hypot(b[0], b[1]);
        const acrossV = Math.abs(area) / Math.hypot(a[0], a[1]);
        const [ux, uy, vx, vy] = [b[1] / area, -b[0] / area, -a[1] / area, a[0] / area];
        for (let y = top; y < bottom; ++y) {
            let u = (left + 0.5 - corner[0]) * ux + (y + 0.5 - corner[1]) * uy;
            let v = (left + 0.5 - corner[0]) * vx + (y + 0.5 - corner[1]) * vy;
            for (let pixel = y * width + left; pixel < y * width + right; ++pixel, u += ux, v += vx) {
                const depth = corner[2] + u * a[2] + v * b[2];
                if (u < 0 || u > 1 || v < 0 || v > 1 || depth <= this.depths[pixel]) continue;
                const inside = Math.min(Math.min(u, 1 - u) * acrossU, Math.min(v, 1 - v) * acrossV);
                const shade = 0.45 + 0.55 * Math.min(inside / this.edge, 1);
                this.depths[pixel] = depth;
                this.owners[pixel] = owner;
                data[4 * pixel] = rgb[0] * shade;
                data[4 * pixel + 1] = rgb[1] * shade;
                data[4 * pixel + 2] = rgb[2] * shade;
                data[4 * pixel + 3] = 255;
            }
        }
    }
}
