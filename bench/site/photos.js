// Times each rummy.scan request through `ask`, and posts the nanoseconds. The first request is timed twice, because its
// first run also loads the engine and the photo reader.
import { ask } from "./engine/bestmove.js";

/** @param {string} text */
async function timed(text) {
  const { op, ...request } = JSON.parse(text);
  const start = performance.now();
  // Refusing a blurred photograph is an answer too.
  await ask(op, request).catch((/** @type {Error & {kind?: string}} */ error) => {
    if (error.kind !== "invalid") throw error;
  });
  return (performance.now() - start) * 1e6;
}

async function measure() {
  /** @type {string[]} */
  const texts = await (await fetch("requests.json")).json();
  const first = await timed(texts[0]);
  const times = [];
  for (const text of texts) times.push(await timed(text));
  return JSON.stringify({ first, times });
}

await fetch("result", { method: "POST", body: await measure().catch(String) });
