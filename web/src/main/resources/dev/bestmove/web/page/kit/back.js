// Makes the browser's Back button close whatever was opened last, such as a drawer or the steps of a play. Each open
// layer has a history entry. A layer that is closed in another way leaves its entry behind, because removing an entry
// is asynchronous and could overtake the user's next tap. The next layer reuses that entry, and Back skips it.
import { useLayoutEffect, useRef } from "./html.js";
import { randomId } from "./saved.js";

/**
 * The part of a history entry's state that belongs to this module. An entry and those of its layers share a `base`.
 * @typedef {{base?: string, depth?: number}} Entry
 */

/**
 * The open layers, with the latest last.
 * @type {{current: () => void}[]}
 */
const layers = [];
/** @type {Entry} */
let here = history.state ?? {};

addEventListener("popstate", () => {
  const from = here;
  here = history.state ?? {};
  const { base, depth = 0 } = here;
  if (base === undefined || base !== from.base || depth >= (from.depth ?? 0)) return;
  const closing = layers.splice(depth);
  if (closing.length === 0) history.back();
  closing.toReversed().forEach((close) => close.current());
});

/** Adds a history entry for the latest layer, unless there is one to reuse. */
function addEntry() {
  here = history.state ?? {};
  const { base = randomId(), depth = 0 } = here;
  if (depth >= layers.length) return;
  history.replaceState({ ...here, base }, "");
  here = { ...here, base, depth: depth + 1 };
  history.pushState(here, "");
}

/**
 * A hook that makes Back call `close` for as long as something is open.
 * @param {boolean} isOpen
 * @param {() => void} close
 */
export function useBack(isOpen, close) {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    layers.push(layer);
    addEntry();
    return () => void (layers.includes(layer) && layers.splice(layers.indexOf(layer), 1));
  }, [isOpen]);
}
