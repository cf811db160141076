// Sends requests to the engines, and caches their replies. Every request of the page goes through here.
import { NO_REPLY, carry } from "./carrier.js";
import { isObject, parsed, toJson } from "./json.js";

const MAX_REMEMBERED = 1200;
const MAX_REMEMBERED_LENGTH = 30_000;

/** A failed request. It holds the protocol's error object, or has the kind `lost` if no reply came. */
export class Fault extends Error {
  /** @param {{kind: string, message: string, field?: string, line?: number, column?: number}} problem */
  constructor({ kind, message, field = "", line = 0, column = 0 }) {
    super(message);
    this.kind = kind;
    this.field = field;
    this.line = line;
    this.column = column;
  }

  /**
   * A copy with another message.
   * @param {string} message
   */
  saying(message) {
    return new Fault({ ...this, message });
  }

  /** Whether the input is at fault, so that sending the request again would not help. */
  get inInput() {
    return this.kind === "invalid" || this.kind === "limit";
  }

  /**
   * Returns whether the error is in a field, at any depth: `level.goals.score` is in both goals and score.
   * @param {string} name
   */
  isIn(name) {
    return this.field.split(/[.[]/).includes(name);
  }
}

/**
 * A handler for `catch`. It returns a fault in the input as a value, and rethrows any other error.
 * @param {unknown} error
 */
export function inputFault(error) {
  if (error instanceof Fault && error.inInput) return error;
  throw error;
}

/**
 * Converts typed text to a request's number. It may be written as the page prints one, such as 1,000, +12 or −3. Blank
 * text becomes undefined. Text that is not a number is passed on unchanged, so that the engine reports the error.
 * @param {string} text
 */
export function numeral(text) {
  const signed = text
    .trim()
    .replace(/^−/, "-")
    .replace(/^\+(?=\d)/, "");
  const typed = /^-?[1-9]\d{0,2}(,\d{3})+$/.test(signed) ? signed.replaceAll(",", "") : signed;
  const large = /^-?\d+$/.test(typed) && !Number.isSafeInteger(Number(typed));
  const value = large ? BigInt(typed) : /^-?\d*\.?\d+$/.test(typed) ? Number(typed) : typed || undefined;
  return /** @type {number} */ (value);
}

/**
 * Returns whether a reply is final, so that more time could not have changed it.
 * @param {object} reply
 */
export const isFinished = (reply) =>
  "finished" in reply ? reply.finished === true : !("optimal" in reply) || reply.optimal === true;

/**
 * The cache of finished replies, least recently used first. Equal requests get equal replies, so returning to a
 * question or continuing a game sends only the new requests.
 * @type {Map<string, string>}
 */
const remembered = new Map();

/**
 * Sends a request and returns its reply. Throws a {@link Fault} if the reply is an error, or if none comes.
 * @template {Op} K
 * @param {K} op
 * @param {Question<K>} request
 * @param {AbortSignal} signal
 * @param {number} [timeLimitMs]
 * @returns {Promise<Reply<K>>}
 */
export async function ask(op, request, signal, timeLimitMs) {
  const key = op + toJson(request);
  const text = remembered.get(key) ?? (await carry(op, toJson({ ...request, timeLimitMs }), signal).catch(() => ""));
  signal.throwIfAborted();
  const reply = parsed(text);
  if (!isObject(reply)) throw new Fault({ kind: "lost", message: NO_REPLY });
  if (isObject(reply.error)) throw new Fault({ kind: "internal", message: "", ...reply.error });
  remembered.delete(key);
  if (isFinished(reply) && key.length + text.length <= MAX_REMEMBERED_LENGTH) remembered.set(key, text);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value ?? "");
  return /** @type {Reply<K>} */ (reply);
}
