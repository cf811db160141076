// Choosing a piece, turning it, and laying it on the board.
import { button, repeatButton } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { piecePicture } from "./picture.js";
import { MOTIONS, NONE, at, mapped, nameIn, plainShape, pointsOf, tight } from "./shapes.js";

/** @import { Piece } from "./puzzle.js" */
/** @import { Layers, Point } from "./shapes.js" */
/** @typedef {{name: string, shape: Layers}} Held the piece in the hand, as it is turned */

/**
 * The piece laid over a point: by its first square if there is room, or else by any other.
 * @param {Held} piece
 * @param {Point} point
 * @param {Layers} placed
 * @param {(point: Point) => boolean} isFree
 */
export function laid({ name, shape }, point, placed, isFree) {
  const squares = pointsOf(shape);
  const covered = squares
    .map((grip) => squares.map((square) => square.map((value, axis) => value - grip[axis] + point[axis])))
    .find((all) => all.every(isFree));
  const copies = placed.flat(2).filter((label) => nameIn(label) === name);
  const label =
    copies.length > 0 ? `${name}:${1 + Math.max(...copies.map((copy) => Number(copy.split(":")[1] ?? 1)))}` : name;
  const keys = new Set(covered?.map(String));
  return covered && mapped(placed, (cell, here) => (keys.has(String(here)) ? label : cell));
}

/**
 * The drawing without the pieces that have a square on some points.
 * @param {Layers} placed
 * @param {(point: Point) => boolean} isLost
 */
export function liftedFrom(placed, isLost) {
  const lost = new Set(
    pointsOf(placed)
      .filter(isLost)
      .map((point) => at(placed, point)),
  );
  return mapped(placed, (label) => (lost.has(label) ? NONE : label));
}

/**
 * The pieces of which not all lie on the board.
 * @param {Piece[]} pieces
 * @param {Layers} placed
 */
export function spareOf(pieces, placed) {
  const lying = [...new Set(placed.flat(2))].map(nameIn);
  return pieces.filter(({ name, count }) => {
    const most = Number(count.split("-").at(-1));
    return Number.isNaN(most) || lying.filter((other) => other === name).length < most;
  });
}

/**
 * The buttons that turn the piece in the hand.
 * @param {Held | undefined} held
 * @param {(held: Held) => void} hold
 * @param {{turn?: boolean, flip?: boolean, solid: boolean}} may
 */
export function handles(held, hold, { turn, flip, solid }) {
  const handle = (/** @type {string} */ name) =>
    repeatButton(name, () => held && hold({ ...held, shape: tight(pointsOf(held.shape).map(MOTIONS[name])) }), {
      disabled: !held,
    });
  return [turn && handle("Turn"), solid ? turn && handle("Tip") : flip && handle("Flip")];
}

/**
 * @param {Piece[]} spare
 * @param {Held | undefined} held
 * @param {(held: Held | undefined) => void} hold
 * @param {(name: string) => string} colourOf
 */
export function tray(spare, held, hold, colourOf) {
  /** @param {Piece} piece */
  function item({ name, shape }) {
    const own = name === held?.name ? held : { name, shape: plainShape(shape) ?? [] };
    const attributes = { key: name, "aria-label": `Choose ${name}`, "aria-pressed": own === held };
    return button(
      [piecePicture(own.shape, colourOf(name)), name],
      () => hold(own === held ? undefined : own),
      attributes,
    );
  }
  return html`<div class="tray" role="group" aria-label="Pieces to place">${spare.map(item)}</div>`;
}
