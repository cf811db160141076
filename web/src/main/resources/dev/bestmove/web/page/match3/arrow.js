// The arrow that shows a swap on a board.
import { html } from "../kit/html.js";

const ACROSS = "M26 20l10-9v5.5h8V11l10 9-10 9v-5.5h-8V29z";

/**
 * Scrolls a board that is wider than the screen sideways, to an arrow on it.
 * @param {HTMLElement | null} arrow
 */
function centre(arrow) {
  // The board is not in the page yet when it is first drawn.
  requestAnimationFrame(() => {
    const board = arrow?.parentElement;
    board?.scrollTo({ left: Number(arrow?.offsetLeft) - board.clientWidth / 2 });
  });
}

/**
 * @param {Swap} swap
 * @param {boolean} best whether it is the advised swap, and not a runner-up
 */
export function arrow({ from, to }, best) {
  const across = from[0] === to[0];
  const [row, column] = [0, 1].map((axis) => Math.min(from[axis], to[axis]));
  return html`<span
    key="${from}-${to} ${best}"
    class="swap-arrow ${best ? "best" : ""}"
    style=${{ gridArea: `${row} / ${column} / span ${across ? 1 : 2} / span ${across ? 2 : 1}` }}
    ref=${best ? centre : undefined}
  >
    <svg class="art" viewBox=${across ? "0 0 80 40" : "0 0 40 80"} aria-hidden="true">
      <path d=${ACROSS} transform=${across ? undefined : "matrix(0 1 1 0 0 0)"} />
    </svg>
  </span>`;
}
