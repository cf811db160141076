// Painting a level.
import { note, row, stepper } from "../kit/controls.js";
import { resized } from "../kit/grid.js";
import { html, useState } from "../kit/html.js";
import { sentence } from "../kit/words.js";
import { DIGITS, badge, board } from "../match3/board.js";
import { brushes, cellBrushes, solid } from "../match3/brushes.js";
import {
  MAX_SIDE,
  among,
  cells,
  faultyCell,
  isPlain,
  painted,
  pairsIn,
  pairsText,
  same,
  written,
} from "../match3/drawing.js";
import { cellsIn, terrain } from "./terrain.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Brush } from "../match3/brushes.js" */
/** @import { Field } from "./view.js" */

/** @type {(name: string, marks: Brush["marks"]) => Brush} */
const overlay = (name, marks) => ({ name, sample: ".", marks, paint: (value) => value });

const BRUSHES = [
  overlay("Jelly", { kind: "jelly" }),
  solid("Random", "?"),
  ...cellBrushes(DIGITS),
  overlay("Spawner", { badges: badge("above", "▼") }),
  overlay("Exit", { badges: badge("below", "⇩") }),
  overlay("Portal", { badges: badge("below", "P") }),
];

/** @type {Record<string, string | undefined>} */
const HELP = {
  Jelly: "Each tap adds a layer, up to three, and then clears them.",
  Random: "A ? is dealt at random in each game.",
  Crate: "Each tap adds a layer.",
  Lock: "A tap locks a piece, or unlocks it.",
  Spawner: "With none marked, pieces enter as the rules say.",
  Exit: "With none marked, items leave at the foot of each column.",
  Portal: "Tap the way in, and then the way out. A tap on a way in removes its portal.",
};

/**
 * The spawners, exits and portals that lie wholly on some cells.
 * @param {Work<Field>} work
 * @param {(cell: Cell) => boolean} stays
 */
function keptOn(work, stays) {
  // A text that loses nothing stays as it was typed.
  const list = (/** @type {string} */ text) =>
    cellsIn(text).every(stays) ? text : cellsIn(text).filter(stays).join(" ");
  const portals = cellsIn(work.portals).every(stays)
    ? work.portals
    : pairsText(pairsIn(work.portals).filter(({ from, to }) => stays(from) && stays(to)));
  return { spawners: list(work.spawners), exits: list(work.exits), portals };
}

/** @param {{desk: Desk<Field>, fault?: Fault}} props */
export function Editor({ desk, fault }) {
  const { work } = desk;
  const [brushName, setBrush] = useState(BRUSHES[0].name);
  const [wayIn, setWayIn] = useState(/** @type {Cell | undefined} */ (undefined));
  if (!isPlain(work.board) || !isPlain(work.jelly)) {
    return note("This drawing is not in the plain notation, so it is edited as text, below.");
  }
  const brush = BRUSHES.find(({ name }) => name === brushName) ?? BRUSHES[0];
  const rows = cells(work.board);
  const [height, width] = [rows.length, Math.max(0, ...rows.map((cellsOfRow) => cellsOfRow.length))];
  const jelly = resized(cells(work.jelly), height, width, ".");
  const depth = (/** @type {Cell} */ [y, x]) => Number(jelly[y - 1][x - 1]) || 0;

  /** @param {Cell} cell */
  function portal(cell) {
    const others = pairsIn(work.portals).filter(({ from }) => !same(from, cell));
    const removes = !wayIn && others.length < pairsIn(work.portals).length;
    setWayIn(wayIn || removes ? undefined : cell);
    if (removes) return { portals: pairsText(others) };
    return wayIn && !same(wayIn, cell)
      ? { portals: pairsText([...pairsIn(work.portals), { from: wayIn, to: cell }]) }
      : {};
  }

  /**
   * @param {Cell} cell
   * @returns {Partial<Work<Field>>}
   */
  function paint(cell) {
    /** @param {string} text */
    const toggled = (text) =>
      (among(cellsIn(text), cell)
        ? cellsIn(text).filter((other) => !same(other, cell))
        : [...cellsIn(text), cell]
      ).join(" ");
    if (brush.name === "Jelly") return { jelly: painted(jelly, cell, "123."[Math.min(3, depth(cell))]) };
    if (brush.name === "Spawner") return { spawners: toggled(work.spawners) };
    if (brush.name === "Exit") return { exits: toggled(work.exits) };
    if (brush.name === "Portal") return portal(cell);
    const value = brush.paint(rows[cell[0] - 1][cell[1] - 1]);
    const bared = "_#".includes(value) && {
      ...keptOn(work, (other) => !same(other, cell)),
      ...(depth(cell) > 0 && { jelly: painted(jelly, cell, ".") }),
    };
    return { board: painted(rows, cell, value), ...bared };
  }

  /** @type {(tall: number, wide: number) => void} */
  const resize = (tall, wide) =>
    desk.edit({
      board: written(resized(rows, tall, wide, "?")),
      jelly: work.jelly && written(resized(jelly, tall, wide, ".")),
      ...keptOn(work, ([y, x]) => y <= tall && x <= wide),
    });

  const onBoard = ["board", "jelly", "spawners", "exits", "portals"].some((name) => fault?.isIn(name))
    ? fault
    : undefined;
  const faulty = onBoard && faultyCell(onBoard, onBoard.isIn("jelly") ? work.jelly : work.board);
  const ground = terrain(work);
  /** @param {Cell} cell */
  function marksOf(cell) {
    const marks = ground(cell, depth(cell));
    if (same(faulty, cell)) return { ...marks, kind: `${marks.kind} faulty`, told: `${marks.told}, at fault` };
    return same(wayIn, cell) ? { ...marks, kind: `${marks.kind} marked` } : marks;
  }
  const choose = (/** @type {string} */ name) => {
    setBrush(name);
    setWayIn(undefined);
  };

  return html`<div class="stack">
    ${board("Level", rows, Number, marksOf, (cell) => desk.edit(paint(cell)), true)}
    <div class="caption">
      ${onBoard
        ? html`<p class="error" role="alert">${sentence(onBoard.message)}</p>`
        : note(wayIn ? "Now tap the way out." : (HELP[brush.name] ?? "Tap the cells to paint."))}
    </div>
    ${brushes(BRUSHES, brush, choose, Number)}
    ${row(
      stepper("row", height, (tall) => resize(tall, Math.max(1, width)), 1, MAX_SIDE),
      stepper("column", width, (wide) => resize(Math.max(1, height), wide), 1, MAX_SIDE),
    )}
  </div>`;
}
