// Saves the page's work in the browser's localStorage. docs/page.md describes the format. A new format needs a
// migration here.
import { isObject, parsed } from "./json.js";

const FORMAT = 1;
const PREFIX = "bestmove.";

export const randomId = () => Math.random().toString(36).slice(2);

/** This tab's id, which tells its saves from those of other tabs. It survives a reload. */
export const TAB = (() => {
  const fresh = randomId();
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
 * Stores a text, and returns whether the browser accepted it.
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

function savedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

/** @param {unknown} steps */
const listOf = (steps) => (Array.isArray(steps) ? steps : []);

/**
 * Returns a record together with its JSON text, and the number of characters that its undo history takes.
 * @param {string} name
 * @param {Record<string, unknown>} record
 * @param {string} text
 */
function measured(name, record, text = JSON.stringify(record)) {
  const steps = [...listOf(record.past), ...listOf(record.future)];
  return { name, record, text, historySize: steps.length > 0 ? JSON.stringify(steps).length : 0 };
}

/**
 * Drops the half of a record's undo history that is furthest from the current work.
 * @param {Record<string, unknown>} record
 */
function withHalfTheHistory(record) {
  const [past, future] = [listOf(record.past), listOf(record.future)];
  const kept = Math.max(past.length, future.length) >> 1;
  const nearest = (/** @type {unknown[]} */ steps) => steps.slice(Math.max(0, steps.length - kept));
  return { ...record, past: nearest(past), future: nearest(future) };
}

/**
 * Saves a record when the storage is full. It repeatedly halves the largest undo history of any record, until this
 * record fits. If it does not fit even with no history left, the other records' histories are restored.
 * @param {ReturnType<typeof measured>} own
 */
function makeRoomFor(own) {
  const others = savedNames().flatMap((name) => {
    const text = name === own.name ? null : savedText(name);
    const record = opened(text);
    return text && isObject(record) ? [measured(name, record, text)] : [];
  });
  const all = [own, ...others];
  for (;;) {
    const index = all.reduce((best, { historySize }, i) => (historySize > all[best].historySize ? i : best), 0);
    const { name, record, historySize } = all[index];
    if (historySize === 0) break;
    all[index] = measured(name, withHalfTheHistory(record));
    if (name !== own.name) write(name, all[index].text);
    if (write(own.name, all[0].text)) return all[0].text;
  }
  for (const { name, text, historySize } of others) if (historySize > 0) write(name, text);
  return undefined;
}

/**
 * Saves a record. Returns the text that was written, or undefined if the browser refuses it. To make room, it may drop
 * steps from the `past` and `future` of any record, but never anything else.
 * @param {string} name
 * @param {object} fields
 */
export function save(name, fields) {
  const record = { format: FORMAT, ...fields };
  const text = JSON.stringify(record);
  return write(name, text) ? text : makeRoomFor(measured(name, record, text));
}
