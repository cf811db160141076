// The pictures on a board's cells. Each is drawn in a square of 40 x 40 units.
import { html } from "../kit/html.js";

/** @type {(kind: string, parts: Content) => Content} */
const picture = (kind, parts) =>
  html`<svg key=${kind} class="art ${kind}" viewBox="0 0 40 40" aria-hidden="true">${parts}</svg>`;

/** @type {(d: string, fill: string, stroke?: string, width?: number) => Content} */
const path = (d, fill, stroke, width = 2) => html`<path d=${d} fill=${fill} stroke=${stroke} stroke-width=${width} />`;

/** @type {(x: number, y: number, radius: number, fill: string, stroke?: string) => Content} */
const disc = (x, y, radius, fill, stroke) => html`<circle cx=${x} cy=${y} r=${radius} fill=${fill} stroke=${stroke} />`;

/**
 * A wooden crate. One with several layers is darker, and has metal corners.
 * @param {number} layers
 */
export const crate = (layers) =>
  picture("crate", [
    path("M2 2h36v36H2z", layers > 1 ? "#a96d33" : "#d9a35f", "#4d2d10"),
    path("M8 8h24v24H8zM16 8v24M24 8v24", "none", "#6b4320", 1.5),
    path("M8 27 27 8h5v5L13 32H8z", layers > 1 ? "#c58a48" : "#efc384", "#6b4320", 1.5),
    layers > 1 && path("M2 2h11L2 13zM38 2v11L27 2zM38 38H27l11-11zM2 38V27l11 11z", "#c3cad8", "#39415a", 1.5),
  ]);

export const moss = () =>
  picture("moss", [
    path("M7 7q5-8 13-3 8-5 13 3 8 5 3 13 5 8-3 13-5 8-13 3-8 5-13-3-8-5-3-13-5-8 3-13z", "#3f7d26", "#1d4210"),
    path("M13 18l-4-5m4 5v-7m0 7 4-5M28 22l-4-5m4 5v-7m0 7 4-5M17 32l-4-5m4 5v-7m0 7 4-5", "none", "#a5dc62"),
    disc(24, 9, 1.5, "#e4f7a8"),
    disc(28, 29, 1.5, "#e4f7a8"),
    disc(8, 23, 1.5, "#e4f7a8"),
  ]);

/** An item, which is drawn as a pair of cherries. */
export const item = () =>
  picture("item", [
    path("M11 23Q15 11 23 4q-1 11 5 20", "none", "#9bd65a", 2.5),
    path("M23 4q10-4 15 5-10 4-15-5z", "#5fbf3f"),
    disc(11, 28, 9, "#f0364a", "#ffe3e3"),
    disc(29, 29, 9, "#f0364a", "#ffe3e3"),
    disc(8, 25, 2, "#fff"),
    disc(26, 26, 2, "#fff"),
  ]);

/** A flyer, which is drawn as a paper plane. */
export const flyer = () =>
  picture("flyer", [path("M2 19 38 3 30 35l-10-7-6 8-2-12z", "#fff"), path("M38 3 12 24l2 12 3-10z", "#9db2dd")]);

/** A chain round the edge of a cell, with a padlock in one corner. The piece shows through the middle. */
export const lock = () =>
  picture("lock", [
    path("M3 3h34v34H3z", "none", "#141a2b", 5),
    html`<path d="M3 3h34v34H3z" fill="none" stroke="#dfe5f2" stroke-width="3" stroke-dasharray="3 4.5" />`,
    path("M27 27v-3a4 4 0 0 1 8 0v3", "none", "#141a2b", 5),
    path("M27 27v-3a4 4 0 0 1 8 0v3", "none", "#fff", 2.2),
    path("M23.5 27h15v12h-15z", "#f2b632", "#141a2b", 1.5),
    path("M31 31v4", "none", "#141a2b", 2.5),
  ]);

/** A spawner, which is drawn as a funnel on the top edge of its cell. */
export const spawner = () =>
  picture("spawner", [
    path("M4-3h32L25 7v4H15V7z", "#8fdcff", "#10233a", 1.5),
    path("M16 1l4 4 4-4", "none", "#10233a"),
  ]);

/**
 * An exit, which is drawn as an arrow through the bottom edge of its cell.
 * @param {boolean} [usual] whether it is an exit only because the level marks none
 */
export const exit = (usual) =>
  picture(`exit ${usual ? "usual" : ""}`, [
    path("M4 37h32v4H4z", "#c9ffdc", "#0c2a17", 1.5),
    path("M16 29h8v6h6L20 45 10 35h6z", "#c9ffdc", "#0c2a17", 1.5),
  ]);

const PORTAL_COLOURS = ["#ffb454", "#5ff2e6", "#d6a5ff", "#f9f871", "#ff9aa8", "#b6f36b"];

/** @param {number} index a portal's place in the level's list */
export const portalColour = (index) => PORTAL_COLOURS[index % PORTAL_COLOURS.length];

/**
 * One end of a portal: a ring at the foot of the way in, or at the top of the way out.
 * @param {"in" | "out"} end
 * @param {number} index
 */
export function portalEnd(end, index) {
  const ring = `M4 ${end === "in" ? 36 : 4}a16 5 0 1 0 32 0 16 5 0 1 0-32 0z`;
  return picture(`portal-${end}`, [path(ring, "#0b0f1c", "#0b0f1c", 6), path(ring, "none", portalColour(index), 3)]);
}
