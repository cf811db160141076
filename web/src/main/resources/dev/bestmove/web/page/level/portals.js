// The rules that a level's portals must keep. They are checked here so that painting can refuse what would break them.
import { same, valueAt } from "../match3/drawing.js";
import { isOpen } from "./layout.js";

/** @import { Layout } from "./layout.js" */

/**
 * The cell to which a piece falls from this one, if any.
 * @param {Layout} layout
 * @param {Cell} cell
 */
function fallsTo({ rows, portals }, cell) {
  const portal = portals.find(({ from }) => same(from, cell));
  if (portal) return portal.to;
  const below = [cell[0] + 1, cell[1]];
  while (valueAt(rows, below) === "_") below[0]++;
  return isOpen(rows, below) && !portals.some(({ to }) => same(to, below)) ? below : undefined;
}

/**
 * Whether a piece that comes out of some portal would fall back into it.
 * @param {Layout} layout
 */
export const hasLoop = (layout) =>
  layout.portals.some(({ from, to }) => {
    const seen = new Set();
    /** @type {Cell | undefined} */
    let cell = to;
    while (cell && !same(from, cell) && !seen.has(String(cell))) {
      seen.add(String(cell));
      cell = fallsTo(layout, cell);
    }
    return same(cell, from);
  });

/**
 * Adds a portal. It replaces any that has the same way in or the same way out.
 * @param {Swap[]} portals
 * @param {Swap} portal
 */
export const withPortal = (portals, portal) => [
  ...portals.filter(({ from, to }) => !same(from, portal.from) && !same(to, portal.to)),
  portal,
];
