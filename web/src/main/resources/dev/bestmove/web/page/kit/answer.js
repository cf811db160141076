// Hooks that run a request and track its state: working, current, cut short or failed. Each answer is tied to the
// question (the inputs) that produced it, so a view never shows the answer to an earlier question.
import { Fault, ask, isFinished } from "./ask.js";
import { useLayoutEffect, useRef, useState } from "./html.js";
import { toJson } from "./json.js";

/** The time limits of a search's attempts. The first is short, so that Stop has a result to show. */
const DEFAULT_MILLIS = [1000, 10_000];
/** The time limit after the user presses Keep going, which is the most that the server allows. */
const MAX_MILLIS = [60_000];
/** How long to wait before showing that work is under way. Most replies arrive sooner. */
const PATIENCE_MILLIS = 300;

/**
 * @template T
 * @typedef {object} Outcome
 * @property {"working" | "current" | "short" | "failed"} state
 * @property {T} [value] the result; while working or cut short, the best one so far
 * @property {Fault} [fault]
 * @property {{since: number, millis: number}} [search] the start time and limit of a long search that is running
 * @property {{done: number, total: number}} [progress] how far a job of many steps has got
 * @property {boolean} [slow] whether it has been working for long enough to say so
 * @property {boolean} [stopped] whether the user pressed Stop
 */

/**
 * An outcome with its controls. `last` is the latest value for any question, even an earlier one. Use it only to keep
 * controls in place, and never show it as the answer.
 * @template T
 * @typedef {Outcome<T> & {last?: T, stop: () => void, retry: () => void, keepGoing?: () => void}} Answer
 */

/**
 * Returns a function that rewords the fault of an answer, if it has one. The engines write for programmers.
 * @param {(fault: Fault) => Fault} reword
 * @returns {<T>(answer: Answer<T>) => Answer<T>}
 */
export const rewording = (reword) => (answer) => (answer.fault ? { ...answer, fault: reword(answer.fault) } : answer);

/**
 * The retry functions of all failed answers. One cause often fails several, so Retry on any of them retries them all.
 * @type {Set<() => void>}
 */
const failed = new Set();

/** Sends the requests of one `useAnswer` job, with that job's abort signal and time limits. */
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
   * @param {number} [millis] a time limit, for a reply that will do even if it is unfinished
   */
  ask(op, request, millis) {
    return ask(op, request, this.#signal, millis);
  }

  /**
   * Sends one of the many short searches that make up a job. Each has the whole time limit to itself.
   * @template {Op} K
   * @param {K} op
   * @param {Question<K>} request
   */
  async step(op, request) {
    const reply = await this.ask(op, request, this.#limits.at(-1));
    this.short ||= !isFinished(reply);
    return reply;
  }

  /**
   * Sends a request that may run out of time. If it does, it is sent again with the next time limit, if there is one.
   * @template {Op} K
   * @param {K} op
   * @param {Question<K>} request
   * @param {(reply: Reply<K>) => void} [soFar] receives each unfinished reply while the search continues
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
      // A reply that gave up long before its limit, as on an endless cascade, has a note and would not gain from more
      // time.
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
 * A hook that runs a job whenever its question changes, and returns the job's state and result.
 * @template T
 * @param {unknown} question everything that the job depends on; if undefined, no job runs and the state is current
 * @param {(run: Run, soFar: (value: T) => void) => Promise<T>} job
 * @param {number} [pause] how long the question must stay unchanged before the job runs, in milliseconds
 * @param {boolean} [long] whether a search gets the longest time limit at once, because a short attempt would be wasted
 * @returns {Answer<T>}
 */
export function useAnswer(question, job, pause = 0, long = false) {
  const key = toJson(question);
  const [, redraw] = useState({});
  const held = useRef(
    /** @type {{key?: string, outcome: Outcome<T>, longest?: boolean, last?: T, abort?: AbortController}} */ ({
      outcome: { state: "current" },
    }),
  ).current;
  if (held.key !== key) {
    held.abort?.abort();
    Object.assign(held, { key, outcome: { state: key === undefined ? "current" : "working" }, longest: long });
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
 * A hook that sends one request, and returns its answer. If the request is undefined, nothing is sent.
 * @template {Op} K
 * @param {K} op
 * @param {Question<K> | undefined} request
 * @param {number} [pause]
 * @returns {Answer<Reply<K>>}
 */
export const useReply = (op, request, pause) =>
  useAnswer(request, (run) => run.ask(op, /** @type {Question<K>} */ (request)), pause);

/**
 * A hook like `useReply`, for a search that may run out of time.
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
 * A hook for a one-off action whose result edits the desk, such as dealing cards. It returns the action's state, and a
 * function that starts it. Any edit that is made in the meantime cancels the action.
 * @template {string} F
 * @param {Desk<F>} desk
 * @param {boolean} [long] whether a search gets the longest time limit at once
 * @returns {[Answer<void>, (job: (run: Run) => Promise<Partial<Work<F>>>) => void]}
 */
export function useErrand(desk, long = false) {
  /** @typedef {{id: number, work: Work<F>, job: (run: Run) => Promise<Partial<Work<F>>>}} Errand */
  const [errand, setErrand] = useState(/** @type {Errand | undefined} */ (undefined));
  const wanted = errand?.work === desk.work ? errand : undefined;
  /** @param {Run} run */
  async function carryOut(run) {
    const changes = await wanted?.job(run);
    if (changes && wanted?.work === desk.work) desk.edit(changes);
  }
  const answer = useAnswer(wanted?.id, carryOut, 0, long);
  return [answer, (job) => setErrand({ id: (errand?.id ?? 0) + 1, work: desk.work, job })];
}
