// Makes a double tap count as one tap. An answer often comes between the two, so the second would make the next move,
// or press whatever control has come under the finger.

const DOUBLE_TAP_MILLIS = 500;
const DOUBLE_TAP_PIXELS = 48;
/** Controls that are side by side can overlap by this much, through borders and rounding. */
const OVERLAP_PIXELS = 4;

/**
 * Attributes for a control that is meant to be tapped several times in a row, such as Undo.
 * @param {string} name a second tap counts only if it lands on a control with the same name
 */
export const repeatable = (name) => ({ "data-repeatable": name });

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > OVERLAP_PIXELS &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > OVERLAP_PIXELS;

/**
 * A click on a control, with the control as it was before the click changed the page.
 * @param {MouseEvent} click
 */
function tapOf({ target, timeStamp, clientX, clientY }) {
  const control = target instanceof Element && target.closest("button, a, summary, label, [type=checkbox]");
  if (!control) return undefined;
  // The browser follows a click on a label with a click on its input, and both must get through.
  const input = control instanceof HTMLLabelElement ? control.htmlFor : control.matches("input") && control.id;
  const name = input || control.getAttribute("data-repeatable");
  return { time: timeStamp, x: clientX, y: clientY, box: control.getBoundingClientRect(), name };
}

/** @typedef {NonNullable<ReturnType<typeof tapOf>>} Tap */

/**
 * A quick tap on a neighbouring control, such as the next cell of a board, is not part of a double tap.
 * @param {Tap} first
 * @param {Tap} second
 */
const isDoubleTap = (first, second) =>
  second.time - first.time < DOUBLE_TAP_MILLIS &&
  Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PIXELS &&
  overlap(first.box, second.box);

export function ignoreDoubleTaps() {
  /** @type {Tap | undefined} */
  let last;
  addEventListener(
    "click",
    (event) => {
      // A click from the keyboard or from a script has a count of 0, and no position.
      const tap = event.detail > 0 && tapOf(event);
      if (!tap) return;
      if (last && isDoubleTap(last, tap) && !(tap.name && tap.name === last.name)) {
        event.preventDefault();
        event.stopPropagation();
      } else last = tap;
    },
    { capture: true },
  );

  // The focus passes from one move's button to the next move's, so holding Enter down would play on.
  addEventListener("keydown", (event) => {
    const once = event.target instanceof Element && event.target.matches("button:not([data-repeatable])");
    if (once && event.repeat && event.key === "Enter") event.preventDefault();
  });
}
