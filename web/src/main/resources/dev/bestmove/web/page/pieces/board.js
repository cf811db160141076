// The board and the tray, on which the user lays pieces by hand.
import { useSearch } from "../kit/answer.js";
import { button, note, primary, undoButtons } from "../kit/controls.js";
import { h, html, useState } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { words } from "../kit/words.js";
import { LATTICES, isPile } from "./grids.js";
import { hintText } from "./hint.js";
import { cellButtons } from "./keys.js";
import { reshaped } from "./outline.js";
import { byLayer, colouring } from "./picture.js";
import { coveredBy, followDrag, handles, laid, spareOf, tray } from "./placing.js";
import { toPuzzle } from "./puzzle.js";
import {
  MAX_SIDE,
  NONE,
  at,
  cellsByLabel,
  mapped,
  nameIn,
  plainShape,
  pointsOf,
  positionsOf,
  reframed,
  shortLabel,
  sizeOf,
  tight,
  wordsText,
} from "./shapes.js";
import { Solid } from "./solid.js";
import { plainly } from "./wording.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Tapping } from "./outline.js" */
/** @import { Held } from "./placing.js" */
/** @import { Parts } from "./puzzle.js" */
/** @import { Layers, Point } from "./shapes.js" */
/** @import { Field } from "./view.js" */

/** A solid with more buttons than this would fill a phone's screen, so its layers scroll sideways there. */
const MAX_WRAPPED_CELLS = 100;
/** @type {Record<string, string>} */
const HELP = {
  place: "To lay a piece yourself, tap it below and then tap the board, or drag it there.",
  holes: "Tap a cell to make or fill a hole.",
  optional: "Tap a cell to let it stay empty, or not.",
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

/**
 * `about` describes the challenge that is on the board, if any.
 * @param {{desk: Desk<Field>, parts: Parts & {board: Layers}, tapping: Tapping, fault?: Fault, about: string}} props
 */
export function Board({ desk, parts, tapping: { mode, setMode }, fault, about }) {
  const { work } = desk;
  const { lattice, board, labels, colours, pieces = [] } = parts;
  const size = sizeOf(board);
  const placed = parts.placed ?? reframed([], size, NONE);
  const [wanted, setWanted] = useState(/** @type {Held & {listed?: string} | undefined} */ (undefined));
  // A name can pass to another piece, and the piece in the hand must not outlive its own.
  const listedAs = (/** @type {string} */ name) => pieces.find((piece) => piece.name === name)?.shape;
  const hold = (/** @type {Held | undefined} */ piece) =>
    setWanted(piece && { ...piece, listed: listedAs(piece.name) });
  const [misfit, setMisfit] = useState(
    /** @type {{point: Point, work: object, name?: string, shape?: Layers} | undefined} */ (undefined),
  );
  const [over, setOver] = useState(/** @type {Point | undefined} */ (undefined));
  const puzzle = toPuzzle(work);
  const hint = plainly(
    useSearch("pieces.hint", work.hint && !fault?.inInput ? { ...puzzle, count: false } : undefined),
  );

  const colourOf = colouring(pieces.map(({ name }) => name));
  const open = new Set(words(work.leave).map((label) => label.toLowerCase()));
  const isLeft = (/** @type {Point} */ point) => open.has((labels && at(labels, point))?.toLowerCase() ?? "");
  const isFree = (/** @type {Point} */ point) =>
    (at(board, point) ?? NONE) !== NONE && at(placed, point) === NONE && !isLeft(point);
  const spare = spareOf(pieces, placed);
  const held = spare.some(({ name, shape }) => name === wanted?.name && shape === wanted.listed) ? wanted : undefined;
  const refused =
    misfit?.work === work && misfit.name === held?.name && misfit.shape === held?.shape ? misfit.point : undefined;

  /** @type {(piece: Held | undefined, point: Point) => void} */
  function lay(piece, point) {
    const covered = piece && parts.placed && coveredBy(lattice, piece.shape, point, isFree);
    setOver(undefined);
    if (piece && covered?.fits) desk.edit({ placed: wordsText(laid(piece.name, covered.points, placed)) });
    else setMisfit({ point, work, name: piece?.name, shape: piece?.shape });
  }

  /** @type {(down: PointerEvent, piece: Held) => void} */
  const drag = (down, piece) =>
    followDrag(down, {
      over(point) {
        if (point) hold(piece);
        setOver((before) => (String(before) === String(point) ? before : point));
      },
      drop: (point) => lay(piece, point),
    });

  /** @param {Point} point */
  function tap(point) {
    const label = at(placed, point) ?? NONE;
    if (mode !== "place") {
      const mark = mode === "holes" ? NONE : "?";
      const next = mapped(board, (cell, here) => (String(here) !== String(point) ? cell : cell === mark ? "#" : mark));
      return desk.edit(reshaped(parts, next));
    }
    if (label !== NONE) {
      hold({
        name: nameIn(label),
        shape: tight(
          lattice,
          pointsOf(placed).filter((here) => at(placed, here) === label),
        ),
      });
      return desk.edit({ placed: wordsText(mapped(placed, (other) => (other === label ? NONE : other))) });
    }
    lay(held, point);
  }

  const hinted = [hint.value?.next ?? [], hint.value?.with ?? []]
    .flat()
    .map(({ name, cells }) => ({ name, points: pointsOf(plainShape(cells) ?? []) }));
  const preview =
    mode === "place" && held && over && isFree(over)
      ? { ...coveredBy(lattice, held.shape, over, isFree), name: held.name }
      : undefined;
  const namesAt = (/** @type {{name: string, points: Point[]}[]} */ list) =>
    new Map(list.flatMap(({ name, points }) => points.map((point) => [String(point), name])));
  const [hintedAt, previewAt] = [namesAt(hinted), namesAt(preview ? [preview] : [])];
  const wrong = [faultyLabel(fault, work.placed), ...(hint.value?.takeBack ?? []).map(({ label }) => label)];
  /** @param {Point} point */
  function square(point) {
    const [z, y, x] = point;
    const [cell, label, word] = [
      board[z][y][x],
      placed[z][y][x],
      [labels, colours].map((words) => words?.[z][y][x] ?? NONE).find((each) => each !== NONE) ?? NONE,
    ];
    const [hintedName, previewName] = [hintedAt.get(String(point)), previewAt.get(String(point))];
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
      class: [
        "square",
        kind.split(" ")[0],
        hintedName && "hinted",
        faulty && "faulty",
        previewName && (preview?.fits ? "preview" : "no-room"),
      ]
        .filter(Boolean)
        .join(" "),
      label: `row ${y + 1}, column ${x + 1}: ${kind}${word === NONE ? "" : `, ${word}`}${hintedName ? ", hinted" : ""}`,
      content:
        label !== NONE
          ? size[0] > 1
            ? shortLabel(label)
            : nameIn(label).slice(0, 2)
          : word !== NONE
            ? word
            : cell === "?" && "?",
      style: { "--colour": colourOf(label === NONE ? (previewName ?? hintedName ?? "") : label) },
      attributes: {
        "data-point": String(point),
        onPointerEnter: () => held && setOver(point),
        onFocusIn: () => held && setOver(point),
        onPointerLeave: () => setOver(undefined),
        onPointerDown: (/** @type {PointerEvent} */ down) =>
          mode === "place" && held && label === NONE && drag(down, held),
      },
      tap: () => tap(point),
    };
  }

  // Among squares every position has a button. Elsewhere the holes would make the board look like another shape.
  const points = lattice === LATTICES.square || mode === "holes" ? positionsOf(board) : pointsOf(board);
  const bodies = [
    {
      label: "",
      points: pointsOf(board).filter(isFree),
      colour: "#999",
      opacity: 0.12,
    },
    ...[...cellsByLabel(placed)].map(([label, cells]) => ({ label, points: cells, colour: colourOf(label) })),
    ...[...hinted, ...(preview?.fits ? [preview] : [])].map(({ name, points: cells }) => ({
      label: name,
      points: cells,
      colour: colourOf(name),
      opacity: 0.55,
    })),
  ];
  /** @type {(rows: unknown, z: number) => Content} */
  const layer = (_, z) =>
    cellButtons(
      {
        label: `Board, layer ${z + 1}`,
        kind: "drawing",
        lattice,
        // The upper layers of a pile of balls are smaller, and need no more room than their own.
        points: isPile(lattice, board) ? points.filter(([own]) => own === z) : points,
        z,
      },
      square,
    );

  function caption() {
    if (mode !== "place") return note(HELP[mode]);
    if (refused) {
      const text = held ? `${held.name} has no room there, turned as it is.` : "Choose a piece first.";
      return html`<p class="error" role="alert">${text}</p>`;
    }
    if (hint.state !== "current" || hint.value) {
      const kind = {
        cell: lattice === LATTICES.square && size[0] > 1 ? "cube" : lattice.cell,
        interlocks: size[0] > 1 && lattice !== LATTICES.ball,
      };
      return answered(hint, (given) => hintText(given, kind, () => desk.edit({ placed: given.placed })));
    }
    if (held) return note(`Turn ${held.name} if you need to, and tap where it goes.`);
    if (about) return note(about);
    return note(work.placed ? "Tap a piece on the board to take it off." : spare.length > 0 && HELP.place);
  }

  const solid = size[0] > 1 || pieces.some(({ shape }) => shape.includes("--"));
  const toggleHints = () => desk.show(work.hint ? { hint: "" } : { hint: "true", shown: "", number: "1" });
  const tools =
    mode === "place"
      ? [
          handles(held, hold, { ...puzzle, lattice, solid }),
          button("Hints", toggleHints, { "aria-pressed": work.hint !== "" }),
          button("Clear", () => desk.edit({ placed: "" }), { disabled: work.placed === "" }),
        ]
      : primary("Done", () => setMode("place"));
  return html`<div class="stack ${held && mode === "place" ? "holding" : ""}">
    ${size[0] * size[1] * size[2] > 2 * MAX_SIDE ** 2
      ? note("This board is too large to tap, so it is edited as text.")
      : byLayer(board, layer, {
          whole: h(Solid, { lattice, frame: pointsOf(board), bodies, label: "The board" }),
          long: points.length > MAX_WRAPPED_CELLS,
        })}
    <div class="caption">${caption()}</div>
    <div class="row handles">${tools}${undoButtons(desk)}</div>
    ${mode === "place" && tray(spare, held, hold, { lattice, colourOf, drag })}
  </div>`;
}
