// What the page keeps in the browser. docs/page.md has the format; a new one needs a migration here.
import { isObject, parsed } from "./json.js";

const FORMAT = 1;
const PREFIX = "bestmove.";

/** Tells this tab's writing from another's. It outlives a reload. */
export const TAB = (() => {
  const fresh = Math.random().toString(36).slice(2);
  try {
    return (sessionStorage[`${PREFIX}tab`] ??= fresh);
  } catch {
    return fresh;
  }
})();

/** @param {string} name */
export function savedText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string | null} text
 * @returns {Record<string, unknown> | "none" | "newer"}
 */
export function opened(text) {
  const saved = parsed(text ?? "");
  if (!isObject(saved) || typeof saved.format !== "number") return "none";
  return saved.format === FORMAT ? saved : "newer";
}

/**
 * Returns the text that was written, or nothing if the browser refuses it.
 * @param {string} name
 * @param {object} fields
 */
export function save(name, fields) {
  const text = JSON.stringify({ format: FORMAT, ...fields });
  try {
    localStorage.setItem(PREFIX + name, text);
    return text;
  } catch {
    return undefined;
  }
}
