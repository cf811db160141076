// The Web Workers. They are started as they are needed, and a search is stopped by ending its worker.

/** The parts of an arena or a simulation that run at once. */
export const CORES = Math.min(8, navigator.hardwareConcurrency || 1);
/** More than there are cores, so that long searches do not hold up quick ones. */
const MAX_WORKERS = CORES + 4;
/** Most passes end sooner than a new worker could start, so one is waited for this long, and not ended for this long. */
const GRACE_MILLIS = 100;
/** After so long with nothing to do, all workers but one give their memory back. */
const IDLE_MILLIS = 60_000;

/**
 * The parameters of `Engine.pass`.
 * @typedef {{op: string, body: string, workers: number, known: string, spent: number, part: number}} Pass
 */

/**
 * @typedef {object} Job
 * @property {() => Pass} pass is called when a worker is ready for it
 * @property {boolean} long whether it gets a new worker at once, if none is free
 * @property {(text: string) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @typedef {{worker: Worker, ready: boolean, job?: Job}} Slot */

/** @type {Job[]} */
const queue = [];
/**
 * The oldest is first, and is preferred, since its tables are filled.
 * @type {Slot[]}
 */
const slots = [];
/** @type {Promise<ArrayBuffer> | undefined} */
let bytes;
/**
 * Runs while the queue stands still.
 * @type {ReturnType<typeof setTimeout> | undefined}
 */
let stalled;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/** @param {string} [cause] */
const notLoaded = (cause) => new Error(`bestmove's engine could not be loaded${cause ? `: ${cause}` : ""}`);

const starting = () => slots.filter((slot) => !slot.ready).length;

async function download() {
  const response = await fetch(new URL("./bestmove.wasm", import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw notLoaded();
  return response.arrayBuffer();
}

function startWorker() {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Slot} */
  const slot = { worker, ready: false };
  slots.push(slot);
  /** @param {unknown} error */
  function fail(error) {
    // One that cannot start fails a job too, or else the queue would startWorker for ever.
    (slot.ready ? slot.job : queue.shift())?.reject(error);
    if (!slot.ready) bytes = undefined;
    stopWorker(slot);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    fail(slot.ready && event.message ? new WebAssembly.RuntimeError(event.message) : notLoaded(event.message));
  };
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    slot.job?.resolve(data);
    Object.assign(slot, { ready: true, job: undefined });
    assign();
  };
  (bytes ??= download()).then((module) => worker.postMessage(module), fail);
}

/** @param {Slot} slot */
function stopWorker(slot) {
  slot.worker.terminate();
  slot.worker.onmessage = slot.worker.onerror = null;
  if (slots.includes(slot)) slots.splice(slots.indexOf(slot), 1);
  assign();
}

/** Gives out what waits, and then sees to it that there are enough workers, and no more. */
function assign() {
  const waiting = queue.length;
  for (const slot of slots) {
    if (!slot.ready || slot.job) continue;
    slot.job = queue.shift();
    if (slot.job) slot.worker.postMessage(slot.job.pass());
  }
  const wanted = Math.max(queue.filter((job) => job.long).length, queue.length && !slots.length ? 1 : 0);
  while (starting() < wanted && slots.length < MAX_WORKERS) startWorker();

  if (queue.length < waiting || !queue.length) stalled = void clearTimeout(stalled);
  if (queue.length) stalled ??= setTimeout(growIfStalled, GRACE_MILLIS);
  clearTimeout(idle);
  if (slots.length > 1 && slots.every((slot) => slot.ready && !slot.job)) {
    idle = setTimeout(() => slots.slice(1).forEach(stopWorker), IDLE_MILLIS);
  }
}

function growIfStalled() {
  stalled = undefined;
  if (queue.length && !starting() && slots.length < MAX_WORKERS) startWorker();
}

/**
 * Runs a pass on some worker.
 * @param {Job["pass"]} pass
 * @param {boolean} long
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function run(pass, long, signal) {
  signal.throwIfAborted();
  const { promise, resolve, reject } = /** @type {PromiseWithResolvers<string>} */ (Promise.withResolvers());
  const job = { pass, long, resolve, reject };
  function stop() {
    reject(signal.reason);
    if (queue.includes(job)) queue.splice(queue.indexOf(job), 1);
    setTimeout(() => slots.filter((slot) => slot.job === job).forEach(stopWorker), GRACE_MILLIS);
  }
  signal.addEventListener("abort", stop);
  queue.push(job);
  assign();
  return promise.finally(() => signal.removeEventListener("abort", stop));
}
