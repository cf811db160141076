// Draws the parts of a level that belong to cells and not to pieces: jelly, spawners, exits and portals.
import { html } from "../kit/html.js";
import { range } from "../kit/words.js";
import { badge } from "../match3/board.js";
import { among, same, sizeOf } from "../match3/drawing.js";
import { exit, portalColour, portalEnd, spawner } from "../match3/pictures.js";
import { isOpen } from "./layout.js";

/** @import { Marks } from "../match3/board.js" */
/** @import { Routes } from "./layout.js" */

/** Deeper jelly has the colour of this depth, and differs only in its number. */
const DEEPEST_SHADE = 3;

/**
 * The lowest open cell of each column.
 * @param {string[][]} rows
 */
const feet = (rows) =>
  range(sizeOf(rows)[1]).map((x) => [1 + rows.findLastIndex((_, y) => isOpen(rows, [y + 1, x + 1])), x + 1]);

/**
 * @param {Routes} routes
 * @param {string[][]} rows
 * @param {boolean} usualExits whether items leave at the foot of each column, because the level marks no exit
 * @returns {(cell: Cell, jelly: number) => Marks}
 */
export function terrain({ spawners, exits: marked, portals }, rows, usualExits) {
  const exits = usualExits ? feet(rows) : marked;
  return (cell, jelly) => {
    const into = portals.findIndex(({ from }) => same(from, cell));
    const out = portals.findIndex(({ to }) => same(to, cell));
    const [spawns, leaves] = [among(spawners, cell), among(exits, cell)];
    const told = [
      jelly > 0 && `jelly ${jelly}`,
      spawns && "spawner",
      leaves && "exit",
      into >= 0 && `way into portal ${into + 1}`,
      out >= 0 && `way out of portal ${out + 1}`,
    ];
    return {
      kind: jelly > 0 ? `jelly depth-${Math.min(jelly, DEEPEST_SHADE)}` : "",
      told: told.map((text) => (text ? `, ${text}` : "")).join(""),
      badges: [
        into >= 0 && portalEnd("in", into),
        out >= 0 && portalEnd("out", out),
        spawns && spawner(),
        leaves && exit(usualExits),
        badge("layers", jelly > 0 && jelly),
      ],
    };
  };
}

/**
 * Whether a level has items and lists no exits, so that they leave at the foot of each column.
 * @param {string} board
 * @param {string} exits
 */
export const hasUsualExits = (board, exits) => board.includes("$") && exits.trim() === "";

/**
 * An arrow from each portal's way in to its way out, to be drawn across the board.
 * @param {Swap[]} portals
 * @param {string[][]} rows
 */
export function portalLinks(portals, rows) {
  const [height, width] = sizeOf(rows);
  /** @type {(portal: Swap, index: number) => Content} */
  function link({ from, to }, index) {
    if (!isOpen(rows, from) || !isOpen(rows, to)) return undefined;
    const [x1, y1, x2, y2] = [from[1] - 0.5, from[0] - 0.12, to[1] - 0.5, to[0] - 0.88];
    // The line bends to one side, so that one within a column does not cover the pieces' digits.
    const [midX, midY] = [(x1 + x2) / 2 + (x1 === x2 ? (2 * x1 > width ? -1 : 1) : 0), (y1 + y2) / 2];
    const line = `M${x1} ${y1}Q${midX} ${midY} ${x2} ${y2}`;
    const angle = (180 / Math.PI) * Math.atan2(y2 - midY, x2 - midX);
    return html`<g stroke=${portalColour(index)} fill=${portalColour(index)}>
      <path class="shadow" d=${line} />
      <path class="line" d=${line} />
      <path class="head" d="M0 0l-.3 -.14v.28z" transform="translate(${x2} ${y2}) rotate(${angle})" />
    </g>`;
  }
  const area = { gridArea: `1 / 1 / ${height + 1} / ${width + 1}` };
  return (
    portals.length > 0 &&
    html`<svg key="links" class="links" viewBox="0 0 ${width} ${height}" style=${area} aria-hidden="true">
      ${portals.map(link)}
    </svg>`
  );
}
