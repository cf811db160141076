// Re-exports Preact and htm. Use `html` for elements, and `h` for components, so that their props are type-checked.
import { useEffect, useState } from "../lib/hooks.js";
import htm from "../lib/htm.js";
import { h } from "../lib/preact.js";

export { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "../lib/hooks.js";
export { h, render } from "../lib/preact.js";

export const html = htm.bind(h);

const NARROW = matchMedia("(max-width: 860px)");

/** A hook that returns whether the screen is narrow enough for the style sheet to put the panels in one column. */
export function useNarrow() {
  const [narrow, setNarrow] = useState(NARROW.matches);
  useEffect(() => {
    const update = () => setNarrow(NARROW.matches);
    NARROW.addEventListener("change", update);
    update();
    return () => NARROW.removeEventListener("change", update);
  }, []);
  return narrow;
}

/**
 * Scrolls an element into view at once.
 * @param {string} selector
 */
export function revealNow(selector) {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/**
 * Scrolls an element into view, after the pending change has been rendered.
 * @param {string} selector
 */
export function reveal(selector) {
  requestAnimationFrame(() => revealNow(selector));
}
