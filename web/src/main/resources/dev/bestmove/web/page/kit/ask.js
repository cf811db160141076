// The one way to ask the engines.
import { NO_REPLY, carry } from "./carrier.js";
import { isObject, parsed, toJson } from "./json.js";

const MAX_REMEMBERED = 1200;
const MAX_REMEMBERED_LENGTH = 30_000;

/** Why there is no answer: the protocol's error object, or the kind `lost` if no reply came. */
export class Fault extends Error {
  /** @param {{kind: string, message: string, field?: string, line?: number, column?: number}} problem */
  constructor({ kind, message, field = "", line = 0, column = 0 }) {
    super(message);
    this.kind = kind;
    this.field = field;
    this.line = line;
    this.column = column;
  }

  /** Whether the question is at fault, so that asking again would not help. */
  get inInput() {
    return this.kind === "invalid" || this.kind === "limit";
  }

  /**
   * Whether it lies in a field, at any depth: `level.goals.score` is in goals, and in score.
   * @param {string} name
   */
  isIn(name) {
    return this.field.split(/[.[]/).includes(name);
  }
}

/**
 * For `catch`: hands on a fault in the input as a value, and throws any other.
 * @param {unknown} error
 */
export function inputFault(error) {
  if (error instanceof Fault && error.inInput) return error;
  throw error;
}

/**
 * What was typed for a number. What is none goes as it is, for the engine to name the fault; a blank is left out.
 * @param {string} text
 */
export function numeral(text) {
  const typed = text.trim();
  const large = /^-?\d+$/.test(typed) && !Number.isSafeInteger(Number(typed));
  const value = large ? BigInt(typed) : /^-?\d*\.?\d+$/.test(typed) ? Number(typed) : typed || undefined;
  return /** @type {number} */ (value);
}

/**
 * Whether more time could not have changed a reply.
 * @param {object} reply
 */
export const isFinished = (reply) =>
  "finished" in reply ? reply.finished === true : !("optimal" in reply) || reply.optimal === true;

/**
 * The same request gives the same reply, so going back to a question, or on with a game, asks only what is new.
 * @type {Map<string, string>}
 */
const remembered = new Map();

/**
 * Throws a {@link Fault} if there is no answer.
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
