// An answer belongs to its question: it is working, current, cut short or failed, and another question's is never it.
import { Fault, ask, isFinished } from "./ask.js";
import { useLayoutEffect, useRef, useState } from "./html.js";
import { toJson } from "./json.js";

/** A search gets a moment, so that Stop has something to show, and then the usual time. */
const DEFAULT_MILLIS = [1000, 10_000];
/** Keep going gives it the most that the server allows. */
const MAX_MILLIS = [60_000];
/** Most replies come before any sign of waiting does. */
const PATIENCE_MILLIS = 300;

/**
 * @template T
 * @typedef {object} Outcome
 * @property {"working" | "current" | "short" | "failed"} state
 * @property {T} [value] while it is working or cut short, the best so far
 * @property {Fault} [fault]
 * @property {{since: number, millis: number}} [search] the one that is under way, if it may take long
 * @property {boolean} [slow] whether it has been working for long enough to say so
 * @property {boolean} [stopped] whether it was cut short by hand
 */

/**
 * `last` is the latest value for any question. It is for keeping controls in place, and never to be shown as an answer.
 * @template T
 * @typedef {Outcome<T> & {last?: T, stop: () => void, retry: () => void, keepGoing?: () => void}} Answer
 */

/**
 * One cause fails several answers, so Retry on any of them asks all those again.
 * @type {Set<() => void>}
 */
const failed = new Set();

/** What a job works with. */
export class Run {
  short = false;
  #signal;
  #limits;
  #tell;

  /**
   * @param {AbortSignal} signal
   * @param {number[]} limits
   * @param {(news: Pick<Outcome<never>, "search">) => void} tell
   */
  constructor(signal, limits, tell) {
    this.#signal = signal;
    this.#limits = limits;
    this.#tell = tell;
  }

  /**
   * @template {Op} K
   * @param {K} op
   * @param {Question<K>} request
   */
  ask(op, request) {
    return ask(op, request, this.#signal);
  }

  /**
   * Asks for something that may run out of time.
   * @template {Op} K
   * @param {K} op
   * @param {Question<K>} request
   * @param {(reply: Reply<K>) => void} [soFar] hears of an unfinished reply while the search goes on
   * @returns {Promise<Reply<K>>}
   */
  async search(op, request, soFar) {
    for (let round = 0; ; round++) {
      const [since, millis] = [performance.now(), this.#limits[round]];
      if (millis > DEFAULT_MILLIS[0]) this.#tell({ search: { since, millis } });
      const reply = await ask(op, request, this.#signal, millis).catch((/** @type {unknown} */ error) => {
        if (error instanceof Fault && error.message.startsWith("the time ran out")) return error;
        throw error;
      });
      // What is unfinished long before its limit, such as an endless cascade, has a note, and needs no more time.
      if (!(reply instanceof Fault) && (isFinished(reply) || performance.now() - since < millis / 4)) return reply;
      const last = round === this.#limits.length - 1;
      this.short ||= last;
      if (last && reply instanceof Fault) throw reply;
      if (reply instanceof Fault) continue;
      if (last) return reply;
      soFar?.(reply);
    }
  }
}

/**
 * @template T
 * @param {unknown} question all that the job depends on; undefined asks nothing, and is current
 * @param {(run: Run, soFar: (value: T) => void) => Promise<T>} job
 * @param {number} [pause] how long the question must stand before it is asked, in milliseconds
 * @returns {Answer<T>}
 */
export function useAnswer(question, job, pause = 0) {
  const key = toJson(question);
  const [, redraw] = useState({});
  const held = useRef(
    /** @type {{key?: string, outcome: Outcome<T>, longest?: boolean, last?: T, abort?: AbortController}} */ ({
      outcome: { state: "current" },
    }),
  ).current;
  if (held.key !== key) {
    held.abort?.abort();
    Object.assign(held, { key, outcome: { state: key === undefined ? "current" : "working" }, longest: false });
  }

  /** @param {Partial<Outcome<T>>} news */
  function update(news) {
    held.outcome = { ...held.outcome, ...news };
    held.last = held.outcome.value ?? held.last;
    redraw({});
  }

  /** @param {number} wait */
  async function start(wait) {
    held.abort?.abort();
    const { signal } = (held.abort = new AbortController());
    const tell = (/** @type {Partial<Outcome<T>>} */ news) => void (signal.aborted || update(news));
    const run = new Run(signal, held.longest ? MAX_MILLIS : DEFAULT_MILLIS, tell);
    const timer = setTimeout(() => tell({ slow: true }), wait + PATIENCE_MILLIS);
    try {
      if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      signal.throwIfAborted();
      const value = await job(run, (soFar) => tell({ value: soFar }));
      tell({ state: run.short ? "short" : "current", value });
    } catch (error) {
      const fault = error instanceof Fault ? error : new Fault({ kind: "internal", message: String(error) });
      tell(run.short ? { state: "short" } : { state: "failed", value: undefined, fault });
    }
    clearTimeout(timer);
  }

  /** @param {boolean} longest */
  function again(longest) {
    held.longest = longest;
    update({ state: "working", fault: undefined, search: undefined, slow: true, stopped: false });
    void start(0);
  }

  useLayoutEffect(() => {
    if (key !== undefined) void start(held.last === undefined ? 0 : pause);
    return () => held.abort?.abort();
  }, [key]);

  const { outcome, last, longest = false } = held;
  useLayoutEffect(() => {
    const retry = () => again(longest);
    if (outcome.fault && !outcome.fault.inInput) failed.add(retry);
    return () => void failed.delete(retry);
  });

  return {
    ...outcome,
    last,
    stop() {
      held.abort?.abort();
      update({ state: "short", stopped: true });
    },
    retry: () => [...failed].forEach((retry) => retry()),
    keepGoing: outcome.stopped || !longest ? () => again(true) : undefined,
  };
}

/**
 * The reply to one request, if there is one to make.
 * @template {Op} K
 * @param {K} op
 * @param {Question<K> | undefined} request
 * @param {number} [pause]
 * @returns {Answer<Reply<K>>}
 */
export const useReply = (op, request, pause) =>
  useAnswer(request, (run) => run.ask(op, /** @type {Question<K>} */ (request)), pause);

/**
 * The same for a search, which may be cut short.
 * @template {Op} K
 * @param {K} op
 * @param {Question<K> | undefined} request
 * @param {number} [pause]
 * @returns {Answer<Reply<K>>}
 */
export const useSearch = (op, request, pause) =>
  useAnswer(
    request,
    (run, /** @type {(reply: Reply<K>) => void} */ soFar) =>
      run.search(op, /** @type {Question<K>} */ (request), soFar),
    pause,
  );

/**
 * Something that is asked once and then changes the work, such as a deal. An edit made meanwhile calls it off.
 * @template {string} F
 * @param {Desk<F>} desk
 * @returns {[Answer<void>, (job: (run: Run) => Promise<Partial<Work<F>>>) => void]}
 */
export function useErrand(desk) {
  /** @typedef {{id: number, work: Work<F>, job: (run: Run) => Promise<Partial<Work<F>>>}} Errand */
  const [errand, setErrand] = useState(/** @type {Errand | undefined} */ (undefined));
  const wanted = errand?.work === desk.work ? errand : undefined;
  const answer = useAnswer(wanted?.id, async (run) => {
    const changes = await wanted?.job(run);
    if (changes && wanted?.work === desk.work) desk.edit(changes);
  });
  return [answer, (job) => setErrand({ id: (errand?.id ?? 0) + 1, work: desk.work, job })];
}
