// Tracks which view and desk are open, and keeps them in step with the URL's fragment: #v=1&view=rummy&hand=...
import { Desk } from "./desk.js";
import { isObject } from "./json.js";
import { changed, dismiss, notify, onChange } from "./news.js";
import { opened, save, savedText } from "./saved.js";

/** @import { Layout } from "./desk.js" */

const FORMAT = "1";
/** The view of a first visit. */
export const HOME = "home";
const MAX_LINK_LENGTH = 1_000_000;
/** The minimum time between two updates of the URL. Browsers ignore a page that updates it much more often. */
const LINK_MILLIS = 350;

/**
 * @template {string} F
 * @typedef {object} Parts
 * @property {string} title
 * @property {{field: string, all: string[], unnamed?: string}} [variants] the view's games, tasks or puzzles, each with
 *   a desk. The link's `field` chooses one. A link without that field gets `unnamed`, or else the first
 * @property {Layout<string>} [aside] the work that all variants share
 * @property {F[]} [unlinked] fields that are personal: they are kept in the tab's history entry, and not in the link
 * @property {(desk: Desk<F>) => string | undefined} [resume] updates the work when the user returns to it, and may
 *   return a notice
 * @property {import("./html.js").Notation} [notation]
 * @property {(props: {desk: Desk<F>, variant: string, aside?: Desk<string>, job?: string}) => Content} Page
 */

/**
 * @template {string} F
 * @typedef {Layout<F> & Parts<F>} View
 */

/**
 * What is open. `job` is what the visitor chose on the home screen, if the view should begin with that.
 * @typedef {{name: string, variant: string, desk: Desk<string>, aside?: Desk<string>, job?: string}} Place
 */

/** @param {Record<string, string>} fields */
export const linkTo = (fields) => `#${new URLSearchParams({ v: FORMAT, ...fields })}`;

export class Router {
  #views;
  /** @type {Map<string, Desk<string>>} */
  #desks = new Map();
  /**
   * The view that was open last, and each view's last variant.
   * @type {Record<string, unknown>}
   */
  #last = {};
  #timer = 0;
  #written = -Infinity;
  #tooLong = false;

  /** @param {Record<string, View<string>>} views */
  constructor(views) {
    this.#views = views;
    const saved = opened(savedText("last"));
    if (isObject(saved)) this.#last = saved;
    // An entry can lose its state if the link is rewritten just as a reload begins.
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const resumed = history.state === null && location.hash === "";
    this.place = this.#follow(history.state !== null || load?.type === "reload");
    if (resumed && this.place.name !== HOME) {
      // A returning visitor goes on where they were, and Back takes them to the home screen.
      history.replaceState({}, "", linkTo({ view: HOME }));
      history.pushState({}, "");
    }
    this.#writeLink();
    addEventListener("popstate", () => {
      this.place = this.#follow(history.state !== null);
      this.#writeLink();
      changed();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.#resume(this.place);
      changed();
    });
    onChange(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#writeLink(), this.#written + LINK_MILLIS - performance.now());
    });
  }

  /**
   * Returns the view, variant and fields that the URL names. An empty link leads to where the user last was.
   * @returns {{name: string, variant: string, fields: Record<string, string>, job?: string}}
   */
  #readLink() {
    const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const { v = FORMAT, view: named, job, ...fields } = link;
    const bare = Object.keys(fields).length === 0;
    const name = named ?? (bare ? this.#lastView() : Object.keys(this.#views)[0]);
    /** @type {(cause: string, instead: string) => {name: string, variant: string, fields: {}}} */
    const refused = (cause, instead) => {
      notify("link", `This link ${cause}, so it was not opened.`);
      return { name: instead, variant: this.#lastVariant(instead), fields: {} };
    };
    if (v !== FORMAT) return refused("is from a newer bestmove", this.#lastView());
    if (!Object.hasOwn(this.#views, name)) return refused(`has the unknown view "${name}"`, this.#lastView());
    const { variants } = this.#views[name];
    if (bare || !variants) return { name, variant: this.#lastVariant(name), fields };
    const variant = (fields[variants.field] || variants.unnamed || variants.all[0]).trim().toLowerCase();
    return variants.all.includes(variant)
      ? { name, variant, fields, job }
      : refused(`has the unknown ${variants.field} "${variant}"`, name);
  }

  #lastView() {
    return Object.keys(this.#views).find((name) => name === this.#last.view) ?? HOME;
  }

  /** @param {string} view */
  #lastVariant(view) {
    const all = this.#views[view].variants?.all ?? [""];
    return all.find((variant) => variant === this.#last[view]) ?? all[0];
  }

  /**
   * Opens the place that the URL names. A history entry that the page wrote itself only selects the view and desk,
   * because the desk may hold newer work. Any other link replaces the work, as one undo step.
   * @param {boolean} ours whether the page wrote this link itself
   * @returns {Place}
   */
  #follow(ours) {
    dismiss("link");
    const { name, variant, fields, job } = this.#readLink();
    const view = this.#views[name];
    const known = new Set(this.#desks.values());
    const aside = view.aside && this.#desk(`${name}+`, view.aside, "");
    const desk = this.#desk(`${name}/${variant}`, view, variant, aside);
    const fieldsFor = (/** @type {Desk<string> | undefined} */ each) =>
      !each || (ours && (known.has(each) || (each.ours && !history.state?.unsaved)))
        ? {}
        : { ...fields, ...history.state?.unlinked };
    if (desk.open(fieldsFor(desk), fieldsFor(aside)))
      notify("link", "The link is open. Undo brings back what you had here.");
    if (name !== HOME) {
      this.#last = { ...this.#last, view: name, [name]: variant };
      if (opened(savedText("last")) !== "newer") save("last", this.#last);
    }
    const place = { name, variant, desk, aside, job };
    this.#resume(place);
    return place;
  }

  /**
   * @param {string} name
   * @param {Layout<string>} layout
   * @param {string} variant
   * @param {Desk<string>} [aside]
   */
  #desk(name, layout, variant, aside) {
    const desk = this.#desks.get(name) ?? new Desk(name, layout, variant, aside);
    this.#desks.set(name, desk);
    return desk;
  }

  /** @param {Place} place */
  #resume({ name, desk }) {
    const notice = this.#views[name].resume?.(desk);
    if (notice) notify("link", notice);
  }

  /**
   * The link to what is on the screen. Fields that still have the example's value are included, so that the link stays
   * right if the examples change. If the work is too long, the link leads only to its view.
   */
  get link() {
    const { name, variant, desk, aside } = this.place;
    const { variants, unlinked = [] } = this.#views[name];
    const where = { view: name, ...(variants && { [variants.field]: variant }) };
    const linked = Object.entries(desk.work).filter(([field]) => !unlinked.includes(field));
    const whole = linkTo({ ...where, ...Object.fromEntries(linked), ...aside?.work });
    const tooLong = whole.length > MAX_LINK_LENGTH;
    return { hash: tooLong ? linkTo(where) : whole, tooLong };
  }

  /** Writes the current work to the URL. */
  #writeLink() {
    const { name, desk, aside } = this.place;
    const { unlinked = [] } = this.#views[name];
    const { hash, tooLong } = this.link;
    if (!tooLong) dismiss("long");
    else if (!this.#tooLong) notify("long", "This is too large for a link, so the link leaves it out.");
    this.#tooLong = tooLong;
    this.#written = performance.now();
    const state = {
      ...history.state,
      unsaved: desk.unsaved || aside?.unsaved,
      unlinked: tooLong ? {} : Object.fromEntries(unlinked.map((field) => [field, desk.work[field]])),
    };
    history.replaceState(state, "", hash);
  }
}
