// Renders an answer together with its state: working, current, cut short or failed.
import { button } from "./controls.js";
import { uncover } from "./focus.js";
import { h, html, useEffect, useRef, useState } from "./html.js";
import { sentence } from "./words.js";

/** @import { Answer } from "./answer.js" */

/** @param {{search?: {since: number, millis: number}}} props */
function Progress({ search }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  if (!search) return html`<progress aria-label="Progress"></progress>`;
  const spent = Math.min(search.millis, performance.now() - search.since);
  return html`<progress aria-label="Time used" value=${spent} max=${search.millis}></progress>
    <span aria-hidden="true">${Math.floor(spent / 1000)} of ${search.millis / 1000} s</span>`;
}

/** Scrolls to the element that is marked as having an error. */
function showMark() {
  const mark = document.querySelector(".faulty") ?? document.querySelector("[aria-invalid=true]");
  uncover(mark);
  mark?.scrollIntoView({ block: "center" });
}

/**
 * Renders the status line: the answer's state, and a button such as Stop or Retry.
 * @param {Answer<unknown>} answer
 */
function status({ state, value, fault, search, progress, slow, stopped, stop, retry, keepGoing }) {
  const line = (/** @type {Content[]} */ ...parts) => html`<div key=${state} class="status ${state}">${parts}</div>`;
  if (state === "working") {
    const text = value === undefined ? "Working…" : "Working; so far:";
    const meter = progress
      ? html`<progress aria-label="Progress" value=${progress.done} max=${progress.total}></progress>
          <span>${progress.done} of ${progress.total}</span>`
      : h(Progress, { search });
    return slow && line(html`<span>${text}</span>`, meter, button("Stop", stop));
  }
  if (state === "short") {
    const rest = keepGoing ? "" : " The page searches for a minute at most.";
    const text = `Cut short: ${stopped ? "you stopped it" : "the time ran out"}.${rest}`;
    return line(html`<span role="status">${text}</span>`, keepGoing && button("Keep going", keepGoing));
  }
  if (!fault) return undefined;
  return fault.inInput
    ? line(
        html`<span role="alert">${sentence(fault.message)}</span>`,
        fault.field && button("Show", showMark, { class: "show" }),
      )
    : line(html`<span role="alert">Failed: ${fault.message}</span>`, button("Retry", retry));
}

/**
 * @template T
 * @typedef {{answer: Answer<T>, draw: (value: T) => Content, silent: boolean}} Props
 */

/**
 * Renders an answer. While a new one is on its way, the previous drawing briefly stays visible but inert, so that a
 * quick reply does not make the page flicker.
 * @template T
 * @param {Props<T>} props
 */
function Drawn({ answer, draw, silent }) {
  const last = useRef(/** @type {Content} */ (undefined));
  const waiting = answer.state === "working" && answer.value === undefined;
  // Once the old drawing has been hidden, another question must not bring it back.
  const hidden = useRef(false);
  hidden.current = waiting && (hidden.current || answer.slow === true);
  if (!waiting) last.current = answer.value === undefined ? undefined : draw(answer.value);
  return html`<div class="answer" data-state=${answer.state}>
    ${!silent && status(answer)}
    <div key="drawn" class="stack ${hidden.current ? "outdated" : ""}" inert=${waiting}>${last.current}</div>
  </div>`;
}

/**
 * @template T
 * @param {Answer<T>} answer
 * @param {(value: T) => Content} draw
 * @param {boolean} [silent] whether to leave out the status line, because it is shown elsewhere
 */
export const answered = (answer, draw, silent = false) =>
  h(/** @type {(props: Props<T>) => Content} */ (Drawn), { answer, draw, silent });

/**
 * Marks an answer as waiting for another one to finish. Its last drawing then stays in place, inert.
 * @template T
 * @param {Answer<T>} answer
 * @returns {Answer<T>}
 */
export const queued = (answer) => ({ ...answer, state: "working", value: undefined, fault: undefined, slow: false });

/**
 * Renders only the status line, for an answer that has no result, or whose result is shown elsewhere.
 * @param {Answer<unknown>} answer
 */
export const pending = (answer) =>
  answer.state !== "current" &&
  html`<div class="answer" data-state=${answer.state}>${status({ ...answer, value: undefined })}</div>`;
