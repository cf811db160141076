// Re-exports Preact and htm. Use `html` for elements, and `h` for components, so that their props are type-checked.
import { useEffect, useState } from "../lib/hooks.js";
import htm from "../lib/htm.js";
import { h } from "../lib/preact.js";

export { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "../lib/hooks.js";
export { h, render } from "../lib/preact.js";

/**
 * How a view shows the short names that the engines write in their sentences, such as r7 for a red seven.
 * @typedef {object} Notation
 * @property {(text: string) => Content} draw replaces the names in a text with pictures
 * @property {(text: string) => string} speak replaces them with words, for a screen reader
 */

/** The elements that hold text as it is typed, or that cannot hold a picture. */
const VERBATIM = new Set(["code", "mark", "option", "pre", "textarea"]);

/** @type {Notation | undefined} */
let notation;

/**
 * Sets the notation of the view that is open. It then applies to every text and label that `html` is given.
 * @param {Notation | undefined} chosen
 */
export const setNotation = (chosen) => void (notation = chosen);

/** @type {(child: Content) => Content} */
const drawn = (child) =>
  typeof child === "string" ? notation?.draw(child) : Array.isArray(child) ? child.map(drawn) : child;

/** @type {(type: string, attributes: Record<string, unknown> | null, ...children: Content[]) => Content} */
function element(type, attributes, ...children) {
  if (!notation || VERBATIM.has(type)) return h(type, attributes, ...children);
  const spoken = { ...attributes };
  for (const name of ["aria-label", "title"])
    if (typeof spoken[name] === "string") spoken[name] = notation.speak(spoken[name]);
  return h(type, spoken, ...children.map(drawn));
}

export const html = htm.bind(element);

/** Whether the user has asked their device for less motion. */
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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
