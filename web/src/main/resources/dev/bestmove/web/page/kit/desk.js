// The page's state store. A desk holds the user's work on one game, task or puzzle of a view, as fields of strings. It
// keeps their undo history, and saves every change in the browser. A view may also have an "aside": a second desk with
// the work that all its games, tasks or puzzles share.
import { isObject } from "./json.js";
import { changed, dismiss, notices, notify } from "./news.js";
import { TAB, opened, randomId, save, savedText } from "./saved.js";

const MAX_STEPS = 200;

/**
 * The desks whose last change could not be saved.
 * @type {Set<Desk<string>>}
 */
const unsavedDesks = new Set();

/** @param {Work<string>} work */
const sizeOf = (work) => Object.values(work).reduce((sum, value) => sum + value.length, 0);

/**
 * One step of the undo history. `fields` has the values that undoing or redoing it restores. If the step opened a link,
 * `link` is an id that it shares with the step that the same link made on the view's aside.
 * @template {string} F
 * @typedef {{fields: Partial<Work<F>>, link?: string}} Step
 */

/**
 * @template {string} F
 * @typedef {object} Layout
 * @property {Work<F>} blank every field, with the value that it gets when a link leaves it out
 * @property {(variant: string) => Partial<Work<F>>} example the fields that a new desk starts with
 * @property {(changes: Partial<Work<F>>) => Partial<Work<F>>} [resets] new values for the fields that an edit outdates
 */

/** @template {string} F */
export class Desk {
  /** @type {Step<F>[]} */
  past = [];
  /** @type {Step<F>[]} */
  future = [];
  /** Whether the desk holds anything other than the example. */
  used = false;
  /** Whether this tab was the last to save the desk. */
  ours = false;

  #layout;
  #aside;
  /** @type {string | null} */
  #text = null;
  /** @type {unknown} */
  #revision;
  #savedSize = 0;
  #newer = false;
  #run = "";

  /**
   * @param {string} name
   * @param {Layout<F>} layout
   * @param {string} variant
   * @param {Desk<string>} [aside] the work that all variants of the view share, which a link also holds
   */
  constructor(name, layout, variant, aside) {
    this.name = name;
    this.#layout = layout;
    this.#aside = aside;
    /** @type {Work<F>} */
    this.work = { ...layout.blank, ...layout.example(variant) };
    this.#load();
  }

  /**
   * Whether the last change could not be saved.
   * @returns {boolean}
   */
  get unsaved() {
    return unsavedDesks.has(this);
  }

  #load() {
    this.#text = savedText(this.name);
    const saved = opened(this.#text);
    this.#newer = saved === "newer";
    if (typeof saved === "string" || !isObject(saved.work)) return;
    const steps = (/** @type {unknown} */ list) =>
      (Array.isArray(list) ? list.filter(isObject) : []).map((step) => ({
        fields: this.#own(step),
        link: typeof step.link === "string" ? step.link : undefined,
      }));
    this.work = { ...this.#layout.blank, ...this.#own(saved.work) };
    this.past = steps(saved.past);
    this.future = steps(saved.future);
    this.used = true;
    this.ours = saved.tab === TAB;
    this.#revision = saved.revision;
    this.#savedSize = sizeOf(this.work);
  }

  /**
   * Keeps only the fields that this desk has, and whose values are strings.
   * @param {Record<string, unknown>} fields
   */
  #own(fields) {
    const known = Object.entries(fields).filter(
      ([name, value]) => Object.hasOwn(this.#layout.blank, name) && typeof value === "string",
    );
    return /** @type {Partial<Work<F>>} */ (Object.fromEntries(known));
  }

  /**
   * Changes the work, as one undo step. Consecutive edits with the same `run`, such as keystrokes in a field, are
   * merged into one step.
   * @param {Partial<Work<F>>} changes
   */
  edit(changes, run = "") {
    if (!this.#differs(changes)) return;
    this.#catchUp();
    const goesOn = run !== "" && run === this.#run;
    this.#step({ ...this.#layout.resets?.(changes), ...changes }, goesOn ? this.past.pop() : undefined);
    this.#run = run;
    this.#save();
  }

  /** Makes the next edit a step of its own. */
  endRun() {
    this.#run = "";
  }

  /**
   * Changes fields that only affect the display, such as the number of the solution shown. This adds no undo step.
   * @param {Partial<Work<F>>} changes
   */
  show(changes) {
    if (!this.#differs(changes)) return;
    this.#catchUp();
    this.#apply(changes);
    this.#save();
  }

  /**
   * Replaces the work with a link's fields, as one undo step. Returns whether any of the user's own work was replaced.
   * Fields that the link leaves out become blank. If the link has none of a desk's fields, that desk is unchanged.
   * @param {Record<string, string>} fields
   * @param {Record<string, string>} asideFields
   */
  open(fields, asideFields) {
    const link = randomId();
    const asideDisplaced = this.#aside !== undefined && this.#aside.#open(asideFields, link, false);
    return this.#open(fields, link, asideDisplaced);
  }

  /**
   * @param {Record<string, string>} linkFields
   * @param {string} link
   * @param {boolean} asideDisplaced whether the aside's work was replaced; Undo then needs a step here to reach it
   */
  #open(linkFields, link, asideDisplaced) {
    const fields = this.#own(linkFields);
    const { blank, resets } = this.#layout;
    const whole = Object.keys(fields).length > 0 ? { ...blank, ...resets?.(fields), ...fields } : {};
    if (!asideDisplaced && !this.#differs(whole)) return false;
    this.#catchUp();
    const displaced = asideDisplaced || this.used;
    if (displaced) this.#step(whole, { fields: {}, link });
    else this.#apply(whole);
    this.#run = "";
    this.#save();
    return displaced;
  }

  /** Undoes the last step. Returns false if there was none. */
  undo() {
    return this.#turn("past", "future");
  }

  /** Redoes the last undone step. Returns false if there was none. */
  redo() {
    return this.#turn("future", "past");
  }

  /**
   * @param {"past" | "future"} from
   * @param {"past" | "future"} to
   */
  #turn(from, to) {
    const step = this[from].pop();
    if (!step) return false;
    const { fields, link } = step;
    // Apply the step before merging another tab's work, so that this tab's last change is what gets undone.
    const back = this.#apply({ ...this.#layout.resets?.(fields), ...fields });
    this.#catchUp();
    this[to].push({ fields: back, link });
    this.#run = "";
    this.#save();
    // If the aside has been edited since the link, that later work stays.
    if (link && this.#aside && this.#aside[from].at(-1)?.link === link) this.#aside.#turn(from, to);
    return true;
  }

  /** @param {Partial<Work<F>>} changes */
  #differs(changes) {
    return Object.entries(changes).some(([name, value]) => this.work[/** @type {F} */ (name)] !== value);
  }

  /**
   * Applies changes, and returns the fields that would undo them.
   * @param {Partial<Work<F>>} changes
   */
  #apply(changes) {
    const before = this.work;
    this.work = { ...before, ...changes };
    /** @param {(name: F, value: string) => boolean} wanted */
    const some = (wanted) =>
      this.#own(
        Object.fromEntries(Object.entries(before).filter(([name, value]) => wanted(/** @type {F} */ (name), value))),
      );
    const back = some((name, value) => value !== this.work[name]);
    // Undoing will reset some fields, so the step must also hold their values, even if they did not change.
    const resets = this.#layout.resets?.(back);
    return { ...some((name, value) => (resets?.[name] ?? value) !== value), ...back };
  }

  /**
   * @param {Partial<Work<F>>} changes
   * @param {Step<F>} [begun] a step that this one continues
   */
  #step(changes, begun) {
    const step = { ...begun, fields: { ...this.#apply(changes), ...begun?.fields } };
    this.past = [...this.past, step].slice(-MAX_STEPS);
    this.future = [];
  }

  /**
   * Merges in what another tab has saved since. That work becomes a step in the history, so neither tab loses anything.
   */
  #catchUp() {
    if (!this.#isOutdated()) return;
    const mine = this.work;
    this.#load();
    if (this.#differs(mine)) this.#step(mine);
    this.#run = "";
  }

  /**
   * Returns whether another tab has saved this desk. Trimming a record's history to make room keeps its revision, and
   * so does not count.
   */
  #isOutdated() {
    const text = savedText(this.name);
    if (text === this.#text) return false;
    const saved = opened(text);
    return !(isObject(saved) && this.#revision !== undefined && saved.revision === this.#revision);
  }

  #save() {
    this.used = true;
    const sizeBefore = this.#savedSize;
    this.#write();
    // Work that has shrunk may leave room for work that did not fit.
    if (this.#savedSize < sizeBefore) for (const desk of unsavedDesks) if (!desk.#isOutdated()) desk.#write();
    if (this.unsaved) {
      const cause = this.#newer ? "A newer bestmove has saved work here" : "The browser has no room, or allows none";
      notify("unsaved", `${cause}, so this work is not being saved. Keep its link, or a file.`);
    } else if (unsavedDesks.size === 0) dismiss("unsaved");
    else if (notices.has("unsaved")) notify("unsaved", "Some of your other work is still not saved.");
    changed();
  }

  #write() {
    const { work } = this;
    const [past, future] = [this.past, this.future].map((all) => all.map(({ fields, link }) => ({ ...fields, link })));
    const revision = randomId();
    const text = this.#newer ? undefined : save(this.name, { tab: TAB, revision, work, past, future });
    if (text === undefined) return void unsavedDesks.add(this);
    unsavedDesks.delete(this);
    this.#text = text;
    this.#revision = revision;
    this.#savedSize = sizeOf(work);
  }
}
