// Lists the puzzle's pieces with their pictures, and lets the user add more.
import { button, fold, note, primary, row, stepper } from "../kit/controls.js";
import { fieldsOf, select, textInput } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { isObject, toJson } from "../kit/json.js";
import { pending } from "../kit/status.js";
import { capital, range, sentence } from "../kit/words.js";
import { cellButtons } from "./keys.js";
import { byLayer, colouring, piecePicture } from "./picture.js";
import { itemsIn, piecesText } from "./puzzle.js";
import {
  NONE,
  SIDES,
  at,
  mapped,
  nameIn,
  plainShape,
  pointsOf,
  positionsOf,
  reframed,
  shapeText,
  sizeOf,
  tight,
  wordsText,
} from "./shapes.js";
import { COUNT_RULE } from "./wording.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { Fault } from "../kit/ask.js" */
/** @import { Lattice } from "./grids.js" */
/** @import { Parts, Piece } from "./puzzle.js" */
/** @import { Field } from "./view.js" */

/** @type {Record<string, string[]>} */
const SETS = {
  square: ["trominoes", "tetrominoes", "pentominoes", "hexominoes", "soma", "tetracubes", "pentacubes"],
  triangle: ["hexiamonds", "heptiamonds"],
  hexagon: ["tetrahexes", "pentahexes"],
  ball: ["kanoodle", "iq-puzzler", "tetrominoes", "pentominoes"],
};
const USES = { all: "each once", some: "each at most once", any: "any number of each" };
const DEFAULT_PAD = [1, 4, 5];
const MAX_PAD = [6, 12, 12];

/**
 * @param {Desk<Field>} desk
 * @param {Lattice} lattice
 * @param {(item: object, changes: Partial<Work<Field>>) => void} add
 */
function pad(desk, lattice, add) {
  const layers = plainShape(desk.work.pad) ?? reframed([], DEFAULT_PAD, NONE);
  const size = sizeOf(layers);
  const points = pointsOf(layers);
  const squares = byLayer(layers, (rows, z) =>
    cellButtons(
      { label: `New piece, layer ${z + 1}`, kind: "drawing pad", lattice, points: positionsOf(layers), z },
      ([, y, x]) => {
        const drawn = at(layers, [z, y, x]) !== NONE;
        return {
          class: "square",
          label: `row ${y + 1}, column ${x + 1}`,
          attributes: { "aria-pressed": drawn },
          tap: () => desk.edit({ pad: shapeText(layers.with(z, rows.with(y, rows[y].with(x, drawn ? NONE : "#")))) }),
        };
      },
    ),
  );
  // The pad cannot be made smaller than what is drawn on it.
  const sides = (lattice.cell === "hexagon" ? [1, 2] : range(3)).map((axis) =>
    stepper(
      SIDES[axis],
      size[axis],
      (side) => desk.edit({ pad: shapeText(reframed(layers, size.with(axis, side), NONE)) }),
      1 + Math.max(0, ...points.map((point) => point[axis])),
      MAX_PAD[axis],
    ),
  );
  const finish = () => add({ shape: shapeText(tight(lattice, points)) }, { pad: shapeText(reframed([], size, NONE)) });
  return fold(
    "Draw a piece",
    points.length > 0,
    squares,
    row(sides),
    row(points.length > 0 && primary("Add this piece", finish)),
  );
}

/**
 * @param {Desk<Field>} desk
 * @param {Parts} parts
 * @param {Answer<unknown>} reading
 * @param {Fault | undefined} fault
 */
export function pieceList(desk, { lattice, pieces, placed }, reading, fault) {
  const { work } = desk;
  const colourOf = colouring(pieces?.map(({ name }) => name) ?? []);
  const faultAt = Number(/^pieces\[(\d+)]/.exec(fault?.field ?? "")?.[1]);

  /** @type {(item: object, changes?: Partial<Work<Field>>) => void} */
  const add = (item, changes) => desk.edit({ pieces: toJson([...itemsIn(work.pieces), item]), ...changes });

  /**
   * The engine gives a set's letters out before it names drawn pieces, so the names in use are written down first.
   * @param {string} set
   */
  function addSet(set) {
    const named = pieces ? piecesText(pieces) : work.pieces;
    desk.edit({ pieces: toJson([...itemsIn(named), { shape: set }]) });
  }
  // Until the list has been read, the names of the pieces on the board cannot be written down.
  const mayAddSet = pieces !== undefined || work.placed.trim() === "";

  /** @type {(piece: Piece, index: number, all: Piece[]) => Content} */
  function item(piece, index, all) {
    const { name, shape, count } = piece;
    const recount = (/** @type {string} */ text) =>
      desk.edit({ pieces: piecesText(all.with(index, { ...piece, count: text })) }, `count ${name}`);
    const remove = () =>
      desk.edit({
        pieces: piecesText(all.toSpliced(index, 1)),
        ...(placed && { placed: wordsText(mapped(placed, (label) => (nameIn(label) === name ? NONE : label))) }),
      });
    const attributes = { "aria-label": `How many of ${name}`, "aria-invalid": index === faultAt };
    return html`<li key=${name} class=${index === faultAt ? "faulty" : ""}>
      ${piecePicture(lattice, plainShape(shape) ?? [], colourOf(name))}
      ${textInput({ id: `count-${index}`, label: `${name} ×`, value: count, set: recount, attributes })}
      ${button("✕", remove, { "aria-label": `Remove ${name}` })}
    </li>`;
  }

  /** @param {string} use it is for the pieces that have no count of their own, so all lose theirs */
  function setUse(use) {
    const items = itemsIn(work.pieces);
    const uncounted = items.map((each) => (isObject(each) ? { ...each, count: undefined } : each));
    desk.edit({ use, pieces: items.some(isObject) ? toJson(uncounted) : work.pieces });
  }

  const sets = SETS[lattice.cell].map((set, index) =>
    button(`+ ${set === "iq-puzzler" ? "IQ Puzzler" : capital(set)}`, () => addSet(set), {
      id: index === 0 ? "sets" : undefined,
      disabled: !mayAddSet,
    }),
  );
  const field = fieldsOf(desk, (name) => fault?.isIn(name) && fault);
  const hasPieces = Boolean(pieces?.length);
  return [
    html`<div class="row" role="group" aria-label="Sets to add" data-roving>${sets}</div>`,
    pad(desk, lattice, add),
    pending(reading),
    pieces && fault?.isIn("pieces") && html`<p class="error" role="alert">${sentence(fault.message)}</p>`,
    hasPieces &&
      html`<ul class="pieces">
        ${pieces?.map(item)}
      </ul>`,
    hasPieces && note(sentence(COUNT_RULE)),
    row(
      select({ id: "use", label: "Set every count to", value: work.use, set: setUse }, USES),
      button("Remove all", () => desk.edit({ pieces: "", placed: "" }), { disabled: work.pieces === "" }),
    ),
    row(field.check("flip", "Pieces may flip"), field.check("turn", "Pieces may turn")),
  ];
}
