// Shows an answer, and says what state it is in.
import { button } from "./controls.js";
import { h, html, useEffect, useLayoutEffect, useRef, useState } from "./html.js";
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

/** Scrolls to the thing that is marked as being at fault. */
function showMark() {
  const mark = document.querySelector(".faulty") ?? document.querySelector("[aria-invalid=true]");
  mark?.closest("details")?.setAttribute("open", "");
  mark?.scrollIntoView({ block: "center" });
}

/**
 * One line with the state and its button.
 * @param {Answer<unknown>} answer
 */
function status({ state, value, fault, search, slow, stopped, stop, retry, keepGoing }) {
  const line = (/** @type {Content[]} */ ...parts) => html`<div key=${state} class="status ${state}">${parts}</div>`;
  if (state === "working") {
    const text = value === undefined ? "Working…" : "Working; so far:";
    return slow && line(html`<span>${text}</span>`, h(Progress, { search }), button("Stop", stop));
  }
  if (state === "short") {
    const rest = keepGoing ? "" : " A minute is the most here; the command line has no limit.";
    const text = `Cut short: ${stopped ? "you stopped it" : "the time ran out"}.${rest}`;
    return line(html`<span role="status">${text}</span>`, keepGoing && button("Keep going", keepGoing));
  }
  if (!fault) return value !== undefined && html`<span key=${state} class="current">✓ current</span>`;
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
 * For a moment the last drawing keeps its place, out of reach, so that a quick reply does not make the page blink.
 * @template T
 * @param {Props<T>} props
 */
function Drawn({ answer, draw, silent }) {
  const last = useRef(/** @type {Content} */ (undefined));
  const waiting = answer.state === "working" && answer.value === undefined;
  // Once it has been hidden, a further question must not bring it back.
  const hidden = useRef(false);
  hidden.current = waiting && (hidden.current || answer.slow === true);
  if (!waiting) last.current = answer.value === undefined ? undefined : draw(answer.value);
  return html`<div class="answer" data-state=${answer.state} ref=${useKeptFocus(waiting)}>
    ${!silent && status(answer)}
    <div key="drawn" class="stack ${hidden.current ? "outdated" : ""}" inert=${waiting}>${last.current}</div>
  </div>`;
}

/**
 * A button of an answer often changes the question, and so goes. The keyboard then passes to the next answer's.
 * @param {boolean} waiting
 */
function useKeptFocus(waiting) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const had = useRef(false);
  had.current ||= Boolean(box.current?.querySelector(":focus-visible"));
  useLayoutEffect(() => {
    if (waiting || !had.current) return;
    had.current = false;
    const heir = box.current?.querySelector(".primary:enabled") ?? box.current?.querySelector("button:enabled");
    if (document.activeElement === document.body && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  });
  return box;
}

/**
 * @template T
 * @param {Answer<T>} answer
 * @param {(value: T) => Content} draw
 * @param {boolean} [silent] whether its state is told in another place
 */
export const answered = (answer, draw, silent = false) =>
  h(/** @type {(props: Props<T>) => Content} */ (Drawn), { answer, draw, silent });

/**
 * The state of something that has nothing of its own to show.
 * @param {Answer<unknown>} answer
 */
export const pending = (answer) =>
  answer.state !== "current" && html`<div class="answer" data-state=${answer.state}>${status(answer)}</div>`;
