// The pool of Web Workers that run the engines. Workers start on demand, and a search is stopped by terminating its
// worker.

/** How many parts of an arena or a simulation run at once. */
export const CORES = Math.min(8, navigator.hardwareConcurrency || 1);
/** There may be more workers than cores, so that long searches do not hold up quick ones. */
const MAX_WORKERS = CORES + 4;
/**
 * Most passes finish faster than a new worker starts. So a queued job waits this long for a busy worker, and a
 * cancelled job gets this long before its worker is terminated.
 */
const GRACE_MILLIS = 100;
/** When the pool has been idle for this long, all workers but one are terminated to free their memory. */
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

/** @typedef {{worker: Worker, address: string, ready: boolean, job?: Job}} Slot */

/** @type {Job[]} */
const queue = [];
/**
 * The workers, oldest first. The oldest is preferred, because its lookup tables are already filled.
 * @type {Slot[]}
 */
const slots = [];
/**
 * The engine's file. Once a worker has unpacked it, this is the unpacked module.
 * @type {Promise<ArrayBuffer> | undefined}
 */
let bytes;
/**
 * The timer that adds a worker if the queue makes no progress.
 * @type {ReturnType<typeof setTimeout> | undefined}
 */
let stalled;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/** @param {string} [cause] */
const notLoaded = (cause) => new Error(`bestmove's engine could not be loaded${cause ? `: ${cause}` : ""}`);

const starting = () => slots.filter((slot) => !slot.ready).length;

async function download() {
  const response = await fetch(new URL("./bestmove.bin", import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw notLoaded();
  return response.arrayBuffer();
}

/**
 * Returns an address of the workers' script that no worker is loading now. If several workers load one address at the
 * same time, WebKit lets only the first use the service worker, and the others fail offline.
 */
function freeAddress() {
  const loading = slots.filter((slot) => !slot.ready).map((slot) => slot.address);
  const address = new URL("./worker.js", import.meta.url);
  for (let copy = 1; loading.includes(address.href); copy++) address.search = String(copy);
  return address.href;
}

function startWorker() {
  const address = freeAddress();
  const worker = new Worker(address, { type: "module" });
  /** @type {Slot} */
  const slot = { worker, address, ready: false };
  slots.push(slot);
  /** @param {unknown} error */
  function fail(error) {
    // A worker that cannot start also fails one queued job. Otherwise the pool would start workers for ever.
    (slot.ready ? slot.job : queue.shift())?.reject(error);
    if (!slot.ready) bytes = undefined;
    stopWorker(slot);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    fail(slot.ready && event.message ? new WebAssembly.RuntimeError(event.message) : notLoaded(event.message));
  };
  worker.onmessage = (/** @type {MessageEvent<string | ArrayBuffer>} */ { data }) => {
    if (typeof data === "string") slot.job?.resolve(data);
    else bytes = Promise.resolve(data);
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

/**
 * Assigns queued jobs to idle workers. It then starts more workers if needed, or schedules idle ones to be terminated.
 */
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
 * Runs one pass of a request on a worker, and resolves to its result.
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
