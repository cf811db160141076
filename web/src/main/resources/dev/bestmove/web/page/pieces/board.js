// The board: its shape, and the pieces that lie on it.
import { useSearch } from "../kit/answer.js";
import { button, modes, note, row, stepper, undoButtons } from "../kit/controls.js";
import { grid } from "../kit/grid.js";
import { html, useState } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { range, sentence, words } from "../kit/words.js";
import { hintText } from "./hint.js";
import { byLayer, colouring } from "./picture.js";
import { handles, laid, liftedFrom, spareOf, tray } from "./placing.js";
import { toPuzzle } from "./puzzle.js";
import {
  MAX_SIDE,
  NONE,
  SIDES,
  at,
  boardText,
  mapped,
  nameIn,
  plainShape,
  pointsOf,
  reframed,
  sizeOf,
  tight,
  wordsText,
} from "./shapes.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Held } from "./placing.js" */
/** @import { Parts } from "./puzzle.js" */
/** @import { Layers, Point } from "./shapes.js" */
/** @import { Field } from "./view.js" */

const MODES = { place: "Place", holes: "Holes", optional: "Optional" };
/** @type {Record<string, string>} */
const HELP = {
  place: "Choose a piece, and tap where its first square goes. Tap a piece on the board to take it off.",
  holes: "Tap a square to make or fill a hole.",
  optional: "Tap a square to let it stay empty, or not.",
};

/**
 * The label that a fault in the placed pieces points at.
 * @param {Fault | undefined} fault
 * @param {string} text
 */
const faultyLabel = (fault, text) =>
  fault?.isIn("placed") && fault.line > 0
    ? words(text.split("\n")[fault.line - 1]?.slice(fault.column - 1) ?? "")[0]
    : undefined;

/** @param {{desk: Desk<Field>, parts: Parts & {board: Layers}, fault?: Fault}} props */
export function Board({ desk, parts, fault }) {
  const { work } = desk;
  const { board, labels, pieces = [] } = parts;
  const size = sizeOf(board);
  const placed = parts.placed ?? reframed([], size, NONE);
  const [mode, setMode] = useState("place");
  const [wanted, setWanted] = useState(/** @type {Held & {listed?: string} | undefined} */ (undefined));
  // A name can pass to another piece, and the piece in the hand must not outlive its own.
  const listedAs = (/** @type {string} */ name) => pieces.find((piece) => piece.name === name)?.shape;
  const hold = (/** @type {Held | undefined} */ piece) =>
    setWanted(piece && { ...piece, listed: listedAs(piece.name) });
  const [misfit, setMisfit] = useState(
    /** @type {{point: Point, work: object, held?: Held} | undefined} */ (undefined),
  );
  const puzzle = toPuzzle(work);
  const hint = useSearch("pieces.hint", work.hint && !fault?.inInput ? puzzle : undefined);

  const colourOf = colouring(pieces.map(({ name }) => name));
  const open = new Set(words(work.leave).map((label) => label.toLowerCase()));
  const isLeft = (/** @type {Point} */ point) => open.has((labels && at(labels, point))?.toLowerCase() ?? "");
  const isFree = (/** @type {Point} */ point) =>
    (at(board, point) ?? NONE) !== NONE && at(placed, point) === NONE && !isLeft(point);
  const spare = spareOf(pieces, placed);
  const held = spare.some(({ name, shape }) => name === wanted?.name && shape === wanted.listed) ? wanted : undefined;
  const refused = misfit?.work === work && misfit.held === held ? misfit.point : undefined;

  /** @type {(next: Layers, nextSize?: number[]) => void} */
  const reshape = (next, nextSize = size) =>
    desk.edit({
      board: boardText(next),
      ...(parts.placed && {
        placed: wordsText(
          reframed(
            liftedFrom(placed, (point) => (at(next, point) ?? NONE) === NONE),
            nextSize,
            NONE,
          ),
        ),
      }),
      ...(labels && nextSize !== size && { labels: wordsText(reframed(labels, nextSize, NONE)) }),
    });

  /** @param {Point} point */
  function tap(point) {
    const label = at(placed, point) ?? NONE;
    if (mode !== "place") {
      const mark = mode === "holes" ? NONE : "?";
      return reshape(
        mapped(board, (cell, here) => (String(here) !== String(point) ? cell : cell === mark ? "#" : mark)),
      );
    }
    if (label !== NONE) {
      hold({ name: nameIn(label), shape: tight(pointsOf(placed).filter((here) => at(placed, here) === label)) });
      return desk.edit({ placed: wordsText(mapped(placed, (other) => (other === label ? NONE : other))) });
    }
    const next = held && parts.placed && laid(held, point, placed, isFree);
    if (next) desk.edit({ placed: wordsText(next) });
    else setMisfit({ point, work, held });
  }

  const next = hint.value?.next && plainShape(hint.value.next.cells);
  const wrong = [faultyLabel(fault, work.placed), ...(hint.value?.takeBack ?? []).map(({ label }) => label)];
  /** @param {Point} point */
  function square(point) {
    const [z, y, x] = point;
    const [cell, label, word] = [board[z][y][x], placed[z][y][x], labels?.[z][y][x] ?? NONE];
    const hinted = next && at(next, point) === "#";
    const faulty = String(refused) === String(point) || (label !== NONE && wrong.includes(label));
    const kind =
      label !== NONE
        ? `piece ${label}`
        : cell === NONE
          ? "hole"
          : isLeft(point)
            ? "open"
            : cell === "?"
              ? "optional"
              : "empty";
    return {
      class: `square ${kind.split(" ")[0]} ${hinted ? "hinted" : ""} ${faulty ? "faulty" : ""}`,
      label: `row ${y + 1}, column ${x + 1}: ${kind}${word === NONE ? "" : `, ${word}`}${hinted ? ", hinted" : ""}`,
      content: label !== NONE ? nameIn(label).slice(0, 2) : word !== NONE ? word : cell === "?" && "?",
      attributes: {
        style: {
          gridArea: `${y + 1} / ${x + 1}`,
          "--colour": colourOf(label === NONE ? (hint.value?.next?.name ?? "") : label),
        },
      },
      tap: () => tap(point),
    };
  }

  const message = refused
    ? held
      ? `${held.name} has no room there, turned as it is.`
      : "Choose a piece first."
    : ["board", "placed", "labels", "leave"].some((name) => fault?.isIn(name)) && fault && sentence(fault.message);

  return html`<div class="stack">
    ${row(modes("A tap", MODES, mode, setMode), undoButtons(desk))}
    ${size[0] * size[1] * size[2] > 2 * MAX_SIDE ** 2
      ? note("This board is too large to tap, so it is edited as text.")
      : byLayer(board, (rows, z) =>
          grid(
            `Board, layer ${z + 1}`,
            "drawing",
            rows.map((cells, y) => cells.map((_, x) => square([z, y, x]))),
          ),
        )}
    <div class="caption">
      ${message
        ? html`<p class="error" role="alert">${message}</p>`
        : hint.state === "current" && !hint.value
          ? note(HELP[mode])
          : answered(hint, (given) => hintText(given, () => desk.edit({ placed: given.placed })))}
    </div>
    ${mode === "place" && [
      row(
        handles(held, hold, { ...puzzle, solid: size[0] > 1 || pieces.some(({ shape }) => shape.includes("--")) }),
        button("Hints", () => desk.show({ hint: work.hint ? "" : "true" }), { "aria-pressed": work.hint !== "" }),
        button("Take all off", () => desk.edit({ placed: "" }), { disabled: work.placed === "" }),
      ),
      tray(spare, held, hold, colourOf),
    ]}
    ${row(
      range(3).map((axis) =>
        stepper(
          SIDES[axis],
          size[axis],
          (side) => reshape(reframed(board, size.with(axis, side), "#"), size.with(axis, side)),
          1,
          MAX_SIDE,
        ),
      ),
    )}
  </div>`;
}
