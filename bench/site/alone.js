// A worker that times the engine alone, from each request's text to its reply's text, as the JVM is timed.
import { load } from "./engine/teavm.js";
import { time } from "./timing.js";

/** @param {string[]} requests */
async function measure(requests) {
  const engine = await load(await (await fetch("engine/bestmove.wasm")).arrayBuffer());
  const pass = () => requests.map((request) => engine.exports.pass("", request, 1, "", 0, -1));
  postMessage({ engine: await time(requests.length, pass), replies: pass().map((reply) => JSON.parse(reply)) });
}

addEventListener("message", ({ data }) => void measure(data).catch(reportError));
