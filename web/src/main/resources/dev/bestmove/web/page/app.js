// The outer layout of the page: the tabs, any notices, and the view that is open.
import { contest } from "./contest/view.js";
import { button, undoButtons } from "./kit/controls.js";
import { h, html, render, useErrorBoundary, useLayoutEffect } from "./kit/html.js";
import { dismiss, notices, onChange } from "./kit/news.js";
import { Router, linkTo } from "./kit/router.js";
import { ignoreDoubleTaps } from "./kit/taps.js";
import { connectUndo } from "./kit/undo.js";
import { level } from "./level/view.js";
import { match3 } from "./match3/view.js";
import { pieces } from "./pieces/view.js";
import { play } from "./play/view.js";
import { rummy } from "./rummy/view.js";

/** @import { Place, View } from "./kit/router.js" */

const VIEWS = /** @type {Record<string, View<string>>} */ (
  /** @type {unknown} */ ({ rummy, play, match3, level, pieces, contest })
);

/**
 * Saved work that a view cannot draw would otherwise leave the page blank for good.
 * @param {{place: Place}} props
 */
function Guarded({ place }) {
  const [error, reset] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => void (error && reset()), [place.desk.work]);
  const view = VIEWS[place.name];
  if (!error) return h(view.Page, place);
  const start = { ...view.blank, ...view.example(place.variant) };
  return html`<section class="panel">
    <p class="error" role="alert">A fault in bestmove: this work cannot be shown. ${String(error)}</p>
    <div class="row">${undoButtons(place.desk)} ${button("Start again", () => place.desk.edit(start))}</div>
  </section>`;
}

/** @param {Place} place */
function frame(place) {
  const tab = (/** @type {string} */ name) =>
    html`<a href=${linkTo({ view: name })} aria-current=${name === place.name ? "page" : undefined}
      >${VIEWS[name].title}</a
    >`;
  const notice = (/** @type {[string, string]} */ [topic, text]) =>
    html`<p>${text} ${button("OK", () => dismiss(topic))}</p>`;
  return html`<header>
      <h1><img src="icon.svg" alt="" width="28" height="28" /><span>bestmove</span></h1>
      <nav aria-label="Views">${Object.keys(VIEWS).map(tab)}</nav>
    </header>
    <main>
      <div id="notice" role="alert">${[...notices].map(notice)}</div>
      ${h(Guarded, { key: place.desk.name, place })}
    </main>`;
}

const router = new Router(VIEWS);
const root = /** @type {HTMLElement} */ (document.querySelector("#app"));

function draw() {
  document.title = `${VIEWS[router.place.name].title} · bestmove`;
  render(frame(router.place), root);
}

connectUndo(() => router.place);
ignoreDoubleTaps();
onChange(draw);
// Preact would leave the loading message in place, and draw the page beside it.
root.replaceChildren();
draw();
