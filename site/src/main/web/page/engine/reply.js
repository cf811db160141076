// Answers a request by running it on Web Workers. Most requests take one pass, but a parallel job takes several, as
// WebWorkers.java explains.
import { CORES, run } from "./pool.js";

const NO_PART = -1;

/**
 * A tiny WebAssembly module for feature detection. Its struct needs garbage collection, and its `try_table` needs the
 * kind of exceptions that the engines use.
 */
const SAMPLE = "0061736d01000000 0106025f00600000 03020101 0a080106001f40000b0b";

const supported =
  // Without JSON.rawJSON, a count above 2^53 would be rounded.
  JSON.rawJSON !== undefined &&
  globalThis.WebAssembly?.validate(Uint8Array.from(SAMPLE.match(/\w\w/g) ?? [], (hex) => parseInt(hex, 16)));

/** The reason why this browser cannot run the engines, or an empty string if it can. */
export const UNSUPPORTED = supported
  ? ""
  : "this browser cannot run bestmove, which needs WebAssembly with garbage collection (WasmGC)";

/**
 * @param {string} kind
 * @param {string} message
 */
const failure = (kind, message) => JSON.stringify({ error: { kind, message } });

/** @param {string} text */
const isReply = (text) => text.startsWith("{");

/**
 * Returns the reply's JSON, which may be an error object. It throws only if the signal aborts it, or if the engine
 * cannot be loaded.
 * @param {string} op
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function reply(op, body, signal) {
  if (UNSUPPORTED) return failure("unsupported", UNSUPPORTED);
  /** @type {string[]} */
  const known = [];
  /** @type {number | undefined} */
  let began;

  /**
   * @param {number} part
   * @param {AbortSignal} stop
   */
  function pass(part, stop) {
    const spent = () => Math.max(0, performance.now() - (began ??= performance.now()));
    const message = () => ({ op, body, workers: CORES, known: known.join("\n"), spent: spent(), part });
    return run(message, part !== NO_PART, stop);
  }

  /**
   * Runs all parts of a parallel job. If one part fails, the others are stopped.
   * @param {number} length
   */
  function share(length) {
    const over = new AbortController();
    const either = AbortSignal.any([signal, over.signal]);
    return Promise.all(Array.from({ length }, (_, part) => pass(part, either))).finally(() => over.abort());
  }

  try {
    for (;;) {
      const text = await pass(NO_PART, signal);
      if (isReply(text)) return text;
      const [length, ...done] = text.split("\n");
      known.push(...done);
      const parts = await share(Number(length));
      // A part that finds bad input returns the error reply instead of its totals.
      const refusal = parts.find(isReply);
      if (refusal) return refusal;
      known.push(parts.join(";"));
    }
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // Only the message tells whether the engine ran out of memory or hit a bug.
    return /stack|recursion|memory|too large/i.test(error.message)
      ? failure("limit", "the request needs more memory than this browser gives; the command line may have enough")
      : failure("internal", `a fault in bestmove: ${error.message}`);
  }
}
