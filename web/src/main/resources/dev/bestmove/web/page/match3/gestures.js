// What taps and drags do on a board: they swap two pieces, or paint a stroke.
import { useState } from "../kit/html.js";
import { range } from "../kit/words.js";
import { useDragging } from "./dragging.js";
import { distinctOn, same } from "./drawing.js";

/** @import { Point } from "./dragging.js" */

/** How far a piece is dragged before it is swapped, in cells. */
const SWAP_DISTANCE = 0.5;
/** A stroke is sampled this often in each cell, so that a quick one leaves no holes. */
const SAMPLES_PER_CELL = 3;

/**
 * A hook for swapping. Two taps on neighbours are a swap, and so is a drag towards a neighbour. A tap further off picks
 * that cell instead.
 * @param {string[][]} rows
 * @param {(swap: Swap) => void} swap
 * @param {() => void} touch is called first, whenever a piece is tapped or dragged
 * @param {boolean} [grabs] whether a finger's drag always swaps, and never scrolls the page
 */
export function useSwapping(rows, swap, touch, grabs) {
  const [picked, pick] = useState(/** @type {Cell | undefined} */ (undefined));
  const [lifted, lift] = useState(/** @type {Cell | undefined} */ (undefined));

  /** @param {Cell} cell */
  function tap(cell) {
    touch();
    const beside = picked && Math.abs(picked[0] - cell[0]) + Math.abs(picked[1] - cell[1]) === 1;
    pick(beside || same(picked, cell) ? undefined : cell);
    if (beside) swap({ from: picked, to: cell });
  }

  /** @param {Point[]} path */
  function move(path) {
    const from = path[0].map(Math.round);
    const [down, across] = path[path.length - 1].map((value, axis) => value - path[0][axis]);
    if (Math.max(Math.abs(down), Math.abs(across)) < SWAP_DISTANCE) {
      if (!lifted) lift(from);
      return false;
    }
    const upOrDown = Math.abs(down) > Math.abs(across);
    const to = upOrDown ? [from[0] + Math.sign(down), from[1]] : [from[0], from[1] + Math.sign(across)];
    lift(undefined);
    pick(undefined);
    if (distinctOn(rows, [from, to]).length === 2) {
      touch();
      swap({ from, to });
    }
    return true;
  }

  /** @param {Point[]} path */
  function end([start]) {
    lift(undefined);
    // A finger that only rolled on its piece meant a tap.
    if (start) tap(start.map(Math.round));
  }

  return { picked: lifted ?? picked, tap, attributes: useDragging({ move, end }, grabs) };
}

/**
 * The cells that a path passes through, in order.
 * @param {Point[]} path
 * @returns {Cell[]}
 */
const cellsAlong = (path) =>
  path.flatMap(([y, x], i) => {
    const [fromY, fromX] = path[i - 1] ?? [y, x];
    const samples = Math.max(1, Math.ceil(SAMPLES_PER_CELL * Math.hypot(y - fromY, x - fromX)));
    return range(samples).map((sample) => {
      const share = (sample + 1) / samples;
      return [Math.round(fromY + share * (y - fromY)), Math.round(fromX + share * (x - fromX))];
    });
  });

/**
 * A hook for painting. A tap is a stroke of one cell. While a longer stroke is being made, `stroke` has its cells so
 * far, for the board to preview. Only the finished stroke is painted, which makes it one edit.
 * @param {string[][]} rows
 * @param {(stroke: Cell[]) => void} paint gets each cell once, in the order in which the stroke reached them
 */
export function usePainting(rows, paint) {
  const [stroke, setStroke] = useState(/** @type {Cell[]} */ ([]));
  const attributes = useDragging({
    move(path) {
      const cells = distinctOn(rows, cellsAlong(path));
      if (cells.length !== stroke.length) setStroke(cells);
      return false;
    },
    end(path) {
      const cells = distinctOn(rows, cellsAlong(path));
      setStroke([]);
      if (cells.length > 0) paint(cells);
    },
  });
  const tap = (/** @type {Cell} */ cell) => paint([cell]);
  return { stroke: distinctOn(rows, stroke), tap, attributes, repeats: true };
}
