// Measures one round in the browser, and posts the result. It times the engine alone in a worker, and then times `ask`,
// which a page uses, awaiting one request after another.
import { ask } from "./engine/bestmove.js";
import { time } from "./timing.js";

async function measure() {
  /** @type {string[]} */
  const texts = await (await fetch("requests.json")).json();
  const worker = new Worker("alone.js", { type: "module" });
  worker.postMessage(texts);
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = ({ message }) => reject(new Error(message));
  });
  worker.terminate();

  /** @param {{op: string}[]} requests */
  const asked = (requests) =>
    time(requests.length, async () => {
      for (const request of requests) await ask(request.op, request);
    });
  const requests = texts.map((text) => JSON.parse(text));
  const long = requests[0].games || requests[0].board === "3x4x5";
  const shared = long ? [{ ...requests[0], threads: undefined }] : undefined;
  return JSON.stringify({ ...data, asked: await asked(requests), shared: shared && (await asked(shared)) });
}

await fetch("result", { method: "POST", body: await measure().catch(String) });
