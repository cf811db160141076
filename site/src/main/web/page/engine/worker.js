// The Web Worker that runs the engines. Its first message holds the bytes of the WebAssembly module. Each later message
// asks for one pass of a request.
import { load } from "./teavm.js";

/** @import { Pass } from "./pool.js" */

addEventListener(
  "message",
  async (/** @type {MessageEvent<ArrayBuffer>} */ { data: bytes }) => {
    // Report a failure as an error, because the page is not told of a rejected promise in a worker.
    const engine = await load(bytes).catch(reportError);
    if (!engine) return;
    addEventListener("message", (/** @type {MessageEvent<Pass>} */ { data }) =>
      postMessage(engine.exports.pass(data.op, data.body, data.workers, data.known, data.spent, data.part)),
    );
    postMessage("");
  },
  { once: true },
);
