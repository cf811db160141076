// Dragging a card. Every drag can also be done in two taps.

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 10;

/**
 * A handler for `pointerdown`. The card follows the pointer, and `drop` gets the `data-spot` under it.
 * @param {(spot: string) => void} drop
 */
export const dragging = (drop) => (/** @type {PointerEvent & {currentTarget: HTMLElement}} */ down) => {
  if (down.button !== 0 || !down.isPrimary) return;
  const card = down.currentTarget;
  const over = new AbortController();
  const { signal } = over;
  /** @type {HTMLElement | undefined} */
  let ghost;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLACK_PIXELS) return;
    if (!ghost) {
      ghost = Object.assign(document.createElement("span"), { className: `${card.className} ghost` });
      ghost.append(...card.cloneNode(true).childNodes);
      document.body.append(ghost);
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
  }

  /** @param {PointerEvent} event */
  function end({ type, clientX, clientY }) {
    over.abort();
    if (!ghost) return;
    ghost.remove();
    const under = document.elementFromPoint(clientX, clientY);
    // A finger that only rolled on its card meant a tap, which follows by itself.
    if (type !== "pointerup" || card.contains(under)) return;
    const spot = under?.closest("[data-spot]")?.getAttribute("data-spot");
    if (spot) drop(spot);
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
};
