// JSON in which whole numbers of any size stay exact.

/**
 * @param {unknown} value
 * @param {number} [indent]
 */
export const toJson = (value, indent) =>
  JSON.stringify(
    value,
    // A browser that cannot write one sends a string, which is refused, and so never gets another number's answer.
    (_, item) => (typeof item === "bigint" ? (JSON.rawJSON?.(String(item)) ?? String(item)) : item),
    indent,
  );

/** @type {(key: string, value: unknown, context?: {source?: string}) => unknown} */
const exactly = (_, value, { source = "" } = {}) =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^\d+$/.test(source) ? BigInt(source) : value;

/**
 * Nothing, if the text is no JSON.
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
