// Runs the engines. The first message is the module's bytes, and each later one a pass over a request.
import { load } from "./teavm.js";

/** @import { Pass } from "./pool.js" */

addEventListener(
  "message",
  async (/** @type {MessageEvent<ArrayBuffer>} */ { data: bytes }) => {
    // A worker's owner hears of an error, but not of a rejection.
    const engine = await load(bytes).catch(reportError);
    if (!engine) return;
    addEventListener("message", (/** @type {MessageEvent<Pass>} */ { data }) =>
      postMessage(engine.exports.pass(data.op, data.body, data.workers, data.known, data.spent, data.part)),
    );
    postMessage("");
  },
  { once: true },
);
