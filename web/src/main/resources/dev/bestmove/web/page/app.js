// The outer layout of the page: the header, any notices, and the view that is open.
import { contest } from "./contest/view.js";
import { home } from "./home/view.js";
import { button, undoButtons } from "./kit/controls.js";
import { manageFocus } from "./kit/focus.js";
import { h, html, render, setNotation, useErrorBoundary, useLayoutEffect } from "./kit/html.js";
import { dismiss, notices, onChange } from "./kit/news.js";
import { HOME, Router, linkTo } from "./kit/router.js";
import { Share } from "./kit/share.js";
import { ignoreDoubleTaps } from "./kit/taps.js";
import { connectUndo } from "./kit/undo.js";
import { level } from "./level/view.js";
import { match3 } from "./match3/view.js";
import { pieces } from "./pieces/view.js";
import { play } from "./play/view.js";
import { rummy } from "./rummy/view.js";

/** @import { Place, View } from "./kit/router.js" */

/** A link that has fields but names no view is for the first of these. */
const VIEWS = /** @type {Record<string, View<string>>} */ (
  /** @type {unknown} */ ({ rummy, play, match3, level, pieces, contest, home })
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
    <p class="error" role="alert">Something has gone wrong in bestmove, so this work cannot be shown.</p>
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
  const tabs = Object.keys(VIEWS).flatMap((name) => (name === HOME ? [] : [tab(name)]));
  const isHome = place.name === HOME;
  const { hash, tooLong } = router.link;
  const about = isHome
    ? "This link opens bestmove."
    : tooLong
      ? "Your work is too large for a link, so this link opens only the view."
      : "This link opens what is on your screen now. Photographs are not part of it.";
  return html`<header>
      <h1>
        <a href=${linkTo({ view: HOME })} aria-label="bestmove: home" aria-current=${isHome ? "page" : undefined}
          ><img src="icon.svg" alt="" width="28" height="28" />bestmove</a
        >
      </h1>
      <nav aria-label="Views">${tabs}</nav>
      ${h(Share, { link: location.href.split("#")[0] + (isHome ? "" : hash), about })}
    </header>
    <main>
      <div id="notice" role="alert">${[...notices].map(notice)}</div>
      ${h(Guarded, { key: place.desk.name, place })}
    </main>`;
}

const router = new Router(VIEWS);
const root = /** @type {HTMLElement} */ (document.querySelector("#app"));

let shownDesk = router.place.desk;

function draw() {
  const { name, desk } = router.place;
  document.title = name === HOME ? "bestmove" : `${VIEWS[name].title} · bestmove`;
  setNotation(VIEWS[name].notation);
  render(frame(router.place), root);
  if (desk !== shownDesk) scrollTo(0, 0);
  shownDesk = desk;
}

connectUndo(() => router.place);
ignoreDoubleTaps();
manageFocus();
onChange(draw);
// Preact would leave the loading message in place, and draw the page beside it.
root.replaceChildren();
draw();
