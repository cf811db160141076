// The parts of a level that belong to cells and not to pieces: jelly, spawners, exits and portals.
import { badge } from "../match3/board.js";
import { among, pairsIn, same } from "../match3/drawing.js";

/** @import { Marks } from "../match3/board.js" */

/**
 * @param {string} text
 * @returns {Cell[]}
 */
export const cellsIn = (text) =>
  [...text.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => [Number(row), Number(column)]);

/**
 * @param {Work<"spawners" | "exits" | "portals">} work
 * @returns {(cell: Cell, jelly: number) => Marks}
 */
export function terrain(work) {
  const [spawners, exits, portals] = [cellsIn(work.spawners), cellsIn(work.exits), pairsIn(work.portals)];
  return (cell, jelly) => {
    const into = 1 + portals.findIndex(({ from }) => same(from, cell));
    const out = 1 + portals.findIndex(({ to }) => same(to, cell));
    const [spawns, exit] = [among(spawners, cell), among(exits, cell)];
    const told = [
      jelly > 0 && `jelly ${jelly}`,
      spawns && "spawner",
      exit && "exit",
      into > 0 && `way into portal ${into}`,
      out > 0 && `way out of portal ${out}`,
    ];
    return {
      kind: jelly > 0 ? "jelly" : "",
      told: told.map((text) => (text ? `, ${text}` : "")).join(""),
      badges: [
        badge("layers", jelly > 0 && `j${jelly}`),
        badge("above", `${spawns ? "▼" : ""}${out > 0 ? `P${out}` : ""}`),
        badge("below", `${exit ? "⇩" : ""}${into > 0 ? `P${into}` : ""}`),
      ],
    };
  };
}
