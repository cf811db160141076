// Choosing a piece, turning it, and laying it on the board.
import { button, repeatButton } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { piecePicture } from "./picture.js";
import { NONE, at, mapped, nameIn, plainShape, pointsOf, tight } from "./shapes.js";

/** @import { Lattice } from "./grids.js" */
/** @import { Piece } from "./puzzle.js" */
/** @import { Layers, Point } from "./shapes.js" */
/** @typedef {{name: string, shape: Layers}} Held the piece in the hand, as it is turned */

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 10;

/**
 * The cells that a piece covers when it is laid over a point: by its first cell if there is room, or else by any other.
 * If there is no room at all, they are the cells by its first.
 * @param {Lattice} lattice
 * @param {Layers} shape
 * @param {Point} point
 * @param {(point: Point) => boolean} isFree
 */
export function coveredBy(lattice, shape, point, isFree) {
  const cells = pointsOf(shape);
  const by = (/** @type {Point} */ grip) =>
    cells.map((cell) => cell.map((value, axis) => value - grip[axis] + point[axis]));
  const grips = cells.filter((grip) => lattice.pointing(grip) === lattice.pointing(point));
  const grip = grips.find((each) => by(each).every(isFree));
  return { points: grips.length > 0 ? by(grip ?? grips[0]) : [point], fits: grip !== undefined };
}

/**
 * Follows a press that may become a drag over the board. It reports the cell under the pointer, or nothing.
 * @param {PointerEvent} down
 * @param {{over: (point: Point | undefined) => void, drop: (point: Point) => void}} report
 */
export function followDrag(down, { over, drop }) {
  if (down.button !== 0 || !down.isPrimary) return;
  const ended = new AbortController();
  const { signal } = ended;
  let dragging = false;
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    document
      .elementFromPoint(clientX, clientY)
      ?.closest("[data-point]")
      ?.getAttribute("data-point")
      ?.split(",")
      .map(Number);
  const start = String(under(down));

  /** @param {PointerEvent} event */
  function move(event) {
    dragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK_PIXELS;
    if (dragging) over(under(event));
  }

  /** @param {PointerEvent} event */
  function end(event) {
    ended.abort();
    const point = under(event);
    // A press that ends on the cell where it began is a tap, which follows by itself.
    if (dragging && event.type === "pointerup" && point && String(point) !== start) drop(point);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/**
 * The drawing with a piece on some more cells.
 * @param {string} name
 * @param {Point[]} covered
 * @param {Layers} placed
 */
export function laid(name, covered, placed) {
  const copies = placed.flat(2).filter((label) => nameIn(label) === name);
  const label =
    copies.length > 0 ? `${name}:${1 + Math.max(...copies.map((copy) => Number(copy.split(":")[1] ?? 1)))}` : name;
  const keys = new Set(covered.map(String));
  return mapped(placed, (cell, here) => (keys.has(String(here)) ? label : cell));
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
 * @param {{lattice: Lattice, turn?: boolean, flip?: boolean, solid: boolean}} may
 */
export function handles(held, hold, { lattice, turn, flip, solid }) {
  const handle = (/** @type {string} */ name) =>
    repeatButton(
      name,
      () => held && hold({ ...held, shape: tight(lattice, pointsOf(held.shape).map(lattice.motions[name])) }),
      {
        disabled: !held,
      },
    );
  return [turn && handle("Turn"), solid ? turn && handle("Tip") : flip && handle("Flip")];
}

/**
 * @param {Piece[]} spare
 * @param {Held | undefined} held
 * @param {(held: Held | undefined) => void} hold
 * @param {{lattice: Lattice, colourOf: (name: string) => string, drag: (down: PointerEvent, piece: Held) => void}} how
 */
export function tray(spare, held, hold, { lattice, colourOf, drag }) {
  /** @param {Piece} piece */
  function item({ name, shape }) {
    const own = name === held?.name ? held : { name, shape: plainShape(shape) ?? [] };
    const attributes = {
      key: name,
      "aria-label": `Choose ${name}`,
      "aria-pressed": own === held,
      onPointerDown: (/** @type {PointerEvent} */ down) => drag(down, own),
    };
    return button(
      [piecePicture(lattice, own.shape, colourOf(name)), name],
      () => hold(own === held ? undefined : own),
      attributes,
    );
  }
  return html`<div class="tray" role="group" aria-label="Pieces to place" data-roving>${spare.map(item)}</div>`;
}
