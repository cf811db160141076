// Follows a drag across a board, made with a mouse, a finger, or Shift and the arrow keys.
import { STEPS } from "../kit/grid.js";
import { useEffect, useRef } from "../kit/html.js";

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 8;
/** How long a finger must rest before a drag in any direction belongs to the board. */
const HOLD_MILLIS = 300;

/** @typedef {number[]} Point A row and a column that may have fractions. A cell's centre has whole numbers. */

/**
 * @typedef {object} Follower
 * @property {(path: Point[]) => boolean} move gets the path so far, and returns true if the drag has done its job
 * @property {(path: Point[]) => void} end gets the whole path, which is empty if the drag was cancelled
 */

/** @param {EventTarget | null} target */
function cellOf(target) {
  const at = target instanceof Element ? target.closest("[data-at]")?.getAttribute("data-at") : undefined;
  return at?.split(" ").map((index) => Number(index) + 1);
}

/**
 * @param {HTMLElement} board
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOn(board, { clientX, clientY }) {
  const { top, left, width } = /** @type {Element} */ (board.querySelector("[data-at]")).getBoundingClientRect();
  const pitch = width + parseFloat(getComputedStyle(board).columnGap);
  return [1 + (clientY - top - width / 2) / pitch, 1 + (clientX - left - width / 2) / pitch];
}

/**
 * A hook that returns the attributes with which a board reports its drags.
 *
 * A finger's drag that starts upwards or downwards scrolls a page that is taller than the screen, unless the finger
 * first rests on its cell. One that starts sideways scrolls a board that is wider than the screen.
 * @param {Follower} follower
 * @param {boolean} [grabs] whether every drag belongs to the board, so that none scrolls the page
 */
export function useDragging(follower, grabs = false) {
  const held = useRef({
    follower,
    path: /** @type {Point[]} */ ([]),
    /** Whether the last press became a drag, in which case its click does not count. */
    dragged: false,
    /** Whether the drag has done its job, although the pointer or Shift is still down. */
    done: false,
    /** Removes the listeners and the timer of the current press. */
    release: /** @type {(() => void) | undefined} */ (undefined),
  }).current;
  held.follower = follower;

  /** @param {Point[]} points */
  function extend(...points) {
    held.path = [...held.path, ...points];
    held.done ||= held.follower.move(held.path);
  }

  function finish(cancelled = false) {
    const { path, done, release } = held;
    release?.();
    Object.assign(held, { path: [], done: false, release: undefined });
    if (path.length > 0 && !done) held.follower.end(cancelled ? [] : path);
  }
  useEffect(() => () => held.release?.(), []);

  /** @param {PointerEvent & {currentTarget: HTMLElement}} down */
  function onPointerDown(down) {
    // A second finger means a pinch.
    finish(true);
    held.dragged = false;
    if (down.button !== 0 || !down.isPrimary || !cellOf(down.target)) return;
    const board = down.currentTarget;
    const start = pointOn(board, down);
    const mayScroll = down.pointerType !== "mouse" && !grabs;
    function begin() {
      if (held.dragged) return;
      held.dragged = true;
      extend(start);
    }
    const timer = mayScroll ? setTimeout(begin, HOLD_MILLIS) : undefined;
    const over = new AbortController();
    const { signal } = over;
    held.release = () => {
      clearTimeout(timer);
      over.abort();
    };

    /** @param {PointerEvent} event */
    function follow(event) {
      if (event.pointerId !== down.pointerId) return;
      if (!held.dragged) {
        const [across, upOrDown] = [Math.abs(event.clientX - down.clientX), Math.abs(event.clientY - down.clientY)];
        if (Math.hypot(across, upOrDown) < SLACK_PIXELS) return;
        const scrolls =
          upOrDown > across
            ? document.documentElement.scrollHeight > innerHeight + SLACK_PIXELS
            : board.scrollWidth > board.clientWidth;
        if (mayScroll && scrolls) return finish();
        begin();
      }
      extend(pointOn(board, event));
    }
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", () => finish(), { signal });
    addEventListener("pointercancel", () => finish(true), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && finish(true), { signal });
  }

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function onKeyDownCapture({ key, shiftKey, altKey, target, currentTarget }) {
    const [step, from] = [STEPS[key], cellOf(target)];
    if (key === "Escape") finish(true);
    if (!step || !from || !shiftKey || altKey || held.release) return;
    const to = [from[0] + step[0], from[1] + step[1]];
    if (currentTarget.querySelector(`[data-at="${to[0] - 1} ${to[1] - 1}"]`)) extend(from, to);
  }

  /** @param {Event} event */
  const keepFromBrowser = (event) => void (held.release && held.dragged && event.cancelable && event.preventDefault());

  return {
    "data-grabs": grabs || undefined,
    onPointerDown,
    onKeyDownCapture,
    onKeyUp: (/** @type {KeyboardEvent} */ { key }) => void (key === "Shift" && !held.release && finish()),
    onFocusOut: (/** @type {FocusEvent} */ event) => void (held.release || cellOf(event.relatedTarget) || finish()),
    // Preact finds this event only under its lower-case name, in a browser that started without a touch screen.
    ontouchmove: keepFromBrowser,
    onContextMenu: keepFromBrowser,
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      // A click from the keyboard has a count of 0.
      if (held.dragged && event.detail > 0) event.stopPropagation();
    },
  };
}
