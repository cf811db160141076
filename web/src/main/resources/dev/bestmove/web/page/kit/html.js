// The view library. `html` is for elements; a component goes through `h`, so that its props are type-checked.
import { useEffect, useState } from "../lib/hooks.js";
import htm from "../lib/htm.js";
import { h } from "../lib/preact.js";

export { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "../lib/hooks.js";
export { h, render } from "../lib/preact.js";

export const html = htm.bind(h);

const NARROW = matchMedia("(max-width: 860px)");

/** Whether the panels stand in one column, as the style sheet has it. */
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
 * Scrolls an element into view, once the change that is under way has been drawn.
 * @param {string} selector
 */
export function reveal(selector) {
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
}
