// Converts the page's puzzle fields to a request for the engine, and to the shapes that the page draws.
import { useAnswer } from "../kit/answer.js";
import { numeral } from "../kit/ask.js";
import { joined } from "../kit/files.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { words } from "../kit/words.js";
import { plainShape, plainWords, sizeOf } from "./shapes.js";

/** @import { Layers } from "./shapes.js" */
/** @typedef {keyof typeof PUZZLE} PuzzleField */
/**
 * `count` is as it is typed: 2, 0-1, 1-any or any.
 * @typedef {{name: string, shape: string, count: string}} Piece
 */
/** @typedef {{pieces?: Piece[], board?: Layers, placed?: Layers, labels?: Layers}} Parts what cannot be read is missing */

/** `pieces` is a text as the engine reads one, or the JSON of an array that has named pieces. */
export const PUZZLE = {
  pieces: "",
  board: "",
  use: "all",
  placed: "",
  labels: "",
  leave: "",
  flip: "true",
  turn: "true",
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
export function toPuzzle({ pieces, board, use, placed, labels, leave, flip, turn }) {
  const items = itemsIn(pieces);
  return {
    pieces: /** @type {Question<"pieces.read">["pieces"]} */ (items.some(isObject) ? items : pieces),
    board,
    use,
    placed,
    labels,
    leave: words(leave),
    flip: flip === "true",
    turn: turn === "true",
  };
}

/**
 * @param {Reply<"pieces.puzzle">["puzzle"]} file
 * @returns {Work<PuzzleField>}
 */
export function fromFile({ pieces, board, use = "all", placed, labels, leave = [], flip = true, turn = true }) {
  return {
    pieces: Array.isArray(pieces) && pieces.some(isObject) ? toJson(pieces) : joined(pieces),
    board: joined(board),
    use,
    placed: joined(placed),
    labels: joined(labels),
    leave: leave.join(" "),
    flip: String(flip),
    turn: String(turn),
  };
}

/**
 * The pieces, if each is named, drawn and counted as the page writes them, so that a tap need not wait for a reply.
 * @param {string} text
 * @returns {Piece[] | undefined}
 */
function plainPieces(text) {
  const items = itemsIn(text);
  const pieces = items.flatMap((item) =>
    isObject(item) &&
    typeof item.name === "string" &&
    typeof item.shape === "string" &&
    "count" in item &&
    plainShape(item.shape)
      ? [{ name: item.name, shape: item.shape, count: [item.count].flat().join("-") }]
      : [],
  );
  return pieces.length === items.length ? pieces : undefined;
}

/** @param {Reply<"pieces.read">["pieces"][number]} part */
const pieceOf = ({ name, shape, least, most }) => ({
  name,
  shape,
  count: least === most ? String(most) : most === undefined && least === 0 ? "any" : `${least}-${most ?? "any"}`,
});

/** @param {Work<PuzzleField>} work */
export function useParts(work) {
  const { pieces, use, board, placed, flip, turn } = toPuzzle(work);
  const [listed, drawn] = [plainPieces(work.pieces), plainShape(work.board)];
  // Each is read by itself, so that a fault in one leaves the others on show.
  const typedPieces = useAnswer(listed ? undefined : [pieces, use], async (run) =>
    (await run.ask("pieces.read", { pieces, use, board: "#" })).pieces.map(pieceOf),
  );
  const typedBoard = useAnswer(drawn ? undefined : board, async (run) =>
    plainShape((await run.ask("pieces.read", { pieces: "#", board })).board),
  );
  const shape = drawn ?? typedBoard.value;
  const plainPlaced = shape && plainWords(work.placed, sizeOf(shape));
  const whole = { pieces, use, board, placed, flip, turn };
  const typedPlaced = useAnswer(
    shape && !plainPlaced ? whole : undefined,
    async (run) => (await run.ask("pieces.read", whole)).placed,
  );
  /** @type {Parts} */
  const parts = {
    pieces: listed ?? typedPieces.value,
    board: shape,
    placed: plainPlaced ?? (shape && typedPlaced.value ? plainWords(typedPlaced.value, sizeOf(shape)) : undefined),
    labels: shape && plainWords(work.labels, sizeOf(shape)),
  };
  return { parts, piecesRead: typedPieces, boardRead: typedBoard.state === "current" ? typedPlaced : typedBoard };
}
