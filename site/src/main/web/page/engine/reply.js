// Answers a request in passes, which WebWorkers.java explains. Most requests take one.
import { CORES, run } from "./pool.js";

const NO_PART = -1;

/** A module with a struct and a `try_table`: garbage collection, and exceptions as the engines throw them. */
const SAMPLE = "0061736d01000000 0106025f00600000 03020101 0a080106001f40000b0b";

const supported =
  // Without this, a count past 2^53 would be rounded.
  JSON.rawJSON !== undefined &&
  globalThis.WebAssembly?.validate(Uint8Array.from(SAMPLE.match(/\w\w/g) ?? [], (hex) => parseInt(hex, 16)));

/** Why this browser cannot run the engines; empty if it can. */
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
 * The reply's JSON, which may be an error object. It throws only if it is called off, or the engine cannot be loaded.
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
   * If one part fails, the others are stopped.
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
      const parts = await share(Number(text));
      // A part that meets bad input has the reply.
      const refusal = parts.find(isReply);
      if (refusal) return refusal;
      known.push(parts.join(";"));
    }
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // Browsers tell these apart only in their words.
    return /stack|recursion|memory|too large/i.test(error.message)
      ? failure("limit", "the request needs more memory than this browser gives; the command line may have enough")
      : failure("internal", `a fault in bestmove: ${error.message}`);
  }
}
