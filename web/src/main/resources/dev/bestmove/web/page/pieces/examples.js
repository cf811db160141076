// The built-in puzzles, and the controls that choose and restore one.
import { button, goTo } from "../kit/controls.js";
import { select } from "../kit/fields.js";
import puzzles from "../puzzles.js";
import { today } from "./calendar.js";
import { PUZZLE, fromFile } from "./puzzle.js";

/** @import { Field } from "./view.js" */

/** @type {Record<string, string>} */
export const PUZZLES = {
  pentominoes: "Pentominoes",
  katamino: "Katamino",
  kanoodle: "Kanoodle, flat",
  pyramid: "Kanoodle, pyramid",
  "iq-puzzler": "IQ Puzzler Pro, flat",
  "iq-pyramid": "IQ Puzzler Pro, pyramid",
  beads: "Beads, half solved",
  soma: "The Soma cube",
  burr: "A six-piece burr",
  hexagons: "Hexagons",
  triangles: "Triangles",
  calendar: "A calendar",
  chessboard: "A chessboard",
  own: "Your own",
};
/** @type {Record<string, Partial<Work<Field>> | undefined>} the examples that have no file */
const SHORT_EXAMPLES = {
  pentominoes: { pieces: "pentominoes", board: "6x10" },
  kanoodle: { grid: "ball", pieces: "kanoodle", board: "5x11" },
  "iq-puzzler": { grid: "ball", pieces: "iq-puzzler", board: "5x11" },
  "iq-pyramid": { grid: "ball", pieces: "iq-puzzler", board: "pyramid 5" },
  triangles: { grid: "triangle", pieces: "hexiamonds", board: "6x6" },
  own: { board: "4x4" },
};

/**
 * @param {string} puzzle
 * @returns {Partial<Work<Field>>}
 */
export function example(puzzle) {
  const short = SHORT_EXAMPLES[puzzle];
  if (short) return short;
  return {
    ...fromFile(JSON.parse(puzzles[puzzle])),
    ...(puzzle === "calendar" && { leave: today().join(" "), daily: "true" }),
  };
}

/**
 * @param {Work<Field>} work
 * @param {string} variant
 */
export const puzzlePicker = ({ file }, variant) =>
  select(
    { id: "puzzle", label: "Puzzle", value: variant, set: goTo("pieces", "puzzle") },
    { ...PUZZLES, ...(file && { [variant]: `${file} (in place of “${PUZZLES[variant]}”)` }) },
  );

/**
 * There is no button until the example has been changed.
 * @param {Desk<Field>} desk
 * @param {string} variant
 */
export function restoreButton(desk, variant) {
  const original = { ...PUZZLE, file: "", ...example(variant) };
  const changed = Object.entries(original).some(
    ([name, value]) => (name !== "placed" || value !== "") && desk.work[/** @type {Field} */ (name)] !== value,
  );
  return variant !== "own" && changed && button("Restore the example", () => desk.edit(original));
}
