// Converts the page's puzzle fields to a request for the engine, and to the shapes that the page draws.
import { useAnswer, useReply } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { joined } from "../kit/files.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { words } from "../kit/words.js";
import { LATTICES } from "./grids.js";
import { plainShape, plainWords, sizeOf } from "./shapes.js";
import { plainly } from "./wording.js";

/** @import { Lattice } from "./grids.js" */
/** @import { Layers } from "./shapes.js" */
/** @typedef {keyof typeof PUZZLE} PuzzleField */
/**
 * `count` is as it is typed: 2, 0-1, 1-any or any.
 * @typedef {{name: string, shape: string, count: string, colours?: string, group?: string}} Piece
 */
/**
 * What cannot be read is missing.
 * @typedef {object} Parts
 * @property {Lattice} lattice
 * @property {Piece[]} [pieces]
 * @property {Layers} [board]
 * @property {Layers} [placed]
 * @property {Layers} [labels]
 * @property {Layers} [colours]
 */

/**
 * `pieces` is a text as the engine reads one, or the JSON of an array that has named pieces. `fits` is JSON too. An
 * empty `grid` or `mirrors` leaves the choice to the engine.
 */
export const PUZZLE = {
  grid: "",
  pieces: "",
  board: "",
  use: "all",
  placed: "",
  labels: "",
  leave: "",
  flip: "true",
  turn: "true",
  colours: "",
  fits: "",
  mirrors: "",
};

/**
 * @param {string} pieces
 * @returns {unknown[]}
 */
export function itemsIn(pieces) {
  const list = parsed(pieces);
  return Array.isArray(list) && list.some(isObject) ? list : pieces.trim() ? [pieces] : [];
}

/** @param {string} text */
const countOf = (text) => (/^[^-]+-[^-]+$/.test(text) ? text.split("-").map(numeral) : (numeral(text) ?? text));

/** @param {Piece[]} pieces */
export const piecesText = (pieces) =>
  pieces.length > 0 ? toJson(pieces.map((piece) => ({ ...piece, count: countOf(piece.count) }))) : "";

/**
 * @param {Work<PuzzleField>} work
 * @returns {Question<"pieces.read">}
 */
export function toPuzzle({ grid, pieces, board, use, placed, labels, leave, flip, turn, colours, fits, mirrors }) {
  const items = itemsIn(pieces);
  return {
    ...(grid && { grid }),
    pieces: /** @type {Question<"pieces.read">["pieces"]} */ (items.some(isObject) ? items : pieces),
    board,
    use,
    placed,
    labels,
    leave: words(leave),
    flip: flip === "true",
    turn: turn === "true",
    ...(colours && { colours }),
    ...(fits && { fits: /** @type {Question<"pieces.read">["fits"]} */ (parsed(fits) ?? fits) }),
    ...(mirrors && { mirrors: mirrors === "true" }),
  };
}

/**
 * @param {Reply<"pieces.puzzle">["puzzle"]} file
 * @returns {Work<PuzzleField>}
 */
export function fromFile(file) {
  const { grid = "", pieces, board, use = "all", placed, labels, leave = [], flip = true, turn = true } = file;
  return {
    grid: grid.toLowerCase(),
    pieces: Array.isArray(pieces) && pieces.some(isObject) ? toJson(pieces) : joined(pieces),
    board: joined(board),
    use,
    placed: joined(placed),
    labels: joined(labels),
    leave: leave.join(" "),
    flip: String(flip),
    turn: String(turn),
    colours: joined(file.colours),
    fits: file.fits ? toJson(file.fits) : "",
    mirrors: String(file.mirrors ?? ""),
  };
}

/**
 * The pieces, if each is named, drawn and counted as the page writes them, so that a tap need not wait for a reply.
 * @param {string} text
 * @param {boolean} squares
 * @returns {Piece[] | undefined}
 */
function plainPieces(text, squares) {
  const items = itemsIn(text);
  const pieces = items.flatMap((item) =>
    isObject(item) &&
    typeof item.name === "string" &&
    typeof item.shape === "string" &&
    "count" in item &&
    plainShape(item.shape, squares)
      ? [{ ...item, name: item.name, shape: item.shape, count: [item.count].flat().join("-") }]
      : [],
  );
  return pieces.length === items.length ? pieces : undefined;
}

/** @param {Reply<"pieces.read">["pieces"][number]} part */
const pieceOf = ({ least, most, ...rest }) => ({
  ...rest,
  count: least === most ? String(most) : most === undefined && least === 0 ? "any" : `${least}-${most ?? "any"}`,
});

/** @param {Work<PuzzleField>} work */
export function useParts(work) {
  const { grid, pieces, use, board, placed, flip, turn } = toPuzzle(work);
  const squares = !grid || grid === "square";
  const [listed, drawn] = [plainPieces(work.pieces, squares), plainShape(work.board, squares)];
  // Each is read by itself, so that a fault in one leaves the others on show.
  const typedPieces = useReply("pieces.read", listed ? undefined : { grid, pieces, use, board: "#" });
  const typedBoard = useReply("pieces.read", drawn ? undefined : { grid, pieces: "#", board });
  const implied = [typedPieces, typedBoard].map(({ value }) => value?.grid).find((name) => name && name !== "square");
  const shape = drawn ?? (typedBoard.value && plainShape(typedBoard.value.board));
  const plainPlaced = shape && plainWords(work.placed, sizeOf(shape));
  const whole = { grid, pieces, use, board, placed, flip, turn };
  const typedPlaced = useAnswer(
    shape && !plainPlaced ? whole : undefined,
    async (run) => (await run.ask("pieces.read", whole)).placed,
  );
  /** @type {Parts} */
  const parts = {
    lattice: Object.hasOwn(LATTICES, work.grid) ? LATTICES[work.grid] : LATTICES.square,
    pieces: listed ?? typedPieces.value?.pieces.map(pieceOf),
    board: shape,
    placed: plainPlaced ?? (shape && typedPlaced.value ? plainWords(typedPlaced.value, sizeOf(shape)) : undefined),
    labels: shape && plainWords(work.labels, sizeOf(shape)),
    colours: shape && plainWords(work.colours, sizeOf(shape)),
  };
  return {
    parts,
    implied,
    piecesRead: plainly(typedPieces),
    boardRead: typedBoard.state === "current" ? plainly(typedPlaced) : plainly(typedBoard),
  };
}
