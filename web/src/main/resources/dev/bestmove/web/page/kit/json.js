// Reads and writes JSON so that integers of any size stay exact, using BigInt above 2^53.

/**
 * @param {unknown} value
 * @param {number} [indent]
 */
export const toJson = (value, indent) =>
  JSON.stringify(
    value,
    // Without JSON.rawJSON, send a string. The engine refuses it, which is better than answering for a rounded number.
    (_, item) => (typeof item === "bigint" ? (JSON.rawJSON?.(String(item)) ?? String(item)) : item),
    indent,
  );

/** @type {(key: string, value: unknown, context?: {source?: string}) => unknown} */
const exactly = (_, value, { source = "" } = {}) =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^\d+$/.test(source) ? BigInt(source) : value;

/**
 * Parses JSON. Returns undefined if the text is not valid JSON.
 * @param {string} text
 * @returns {unknown}
 */
export function parsed(text) {
  try {
    return JSON.parse(text, /\d{16}/.test(text) ? exactly : undefined);
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
