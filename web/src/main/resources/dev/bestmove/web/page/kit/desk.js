// The store. A desk holds the work on one view's game, task or puzzle, with its undo history, and saves every change.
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
 * A step holds the other values of the fields that it changed. If it opened a link, `link` is an id that it shares with
 * the step that the same link made on the view's aside.
 * @template {string} F
 * @typedef {{fields: Partial<Work<F>>, link?: string}} Step
 */

/**
 * @template {string} F
 * @typedef {object} Layout
 * @property {Work<F>} blank every field, as it is when a link leaves it out
 * @property {(variant: string) => Partial<Work<F>>} example what a desk starts with
 * @property {(changes: Partial<Work<F>>) => Partial<Work<F>>} [resets] the fields that an edit outdates
 */

/** @template {string} F */
export class Desk {
  /** @type {Step<F>[]} */
  past = [];
  /** @type {Step<F>[]} */
  future = [];
  /** Whether it holds anything but the example. */
  used = false;
  /** Whether it was this tab that saved it last. */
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
   * Those of some fields that this desk has.
   * @param {Record<string, unknown>} fields
   */
  #own(fields) {
    const known = Object.entries(fields).filter(
      ([name, value]) => Object.hasOwn(this.#layout.blank, name) && typeof value === "string",
    );
    return /** @type {Partial<Work<F>>} */ (Object.fromEntries(known));
  }

  /**
   * Changes the work, as a step to undo. Edits in a row with the same `run`, such as keystrokes, are one step.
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
   * Changes what is shown of the work, such as a solution's number. That is no step.
   * @param {Partial<Work<F>>} changes
   */
  show(changes) {
    if (!this.#differs(changes)) return;
    this.#catchUp();
    this.#apply(changes);
    this.#save();
  }

  /**
   * Opens a link over the work, as one step to undo, and tells whether a person's work made way for it. The fields that
   * the link leaves out become blank, but a desk of which it has no field at all is left alone.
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
   * @param {boolean} asideDisplaced there must then be a step here too, through which Undo reaches the aside's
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

  /** Tells whether there was a step to undo. */
  undo() {
    return this.#turn("past", "future");
  }

  /** Tells whether there was a step to redo. */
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
    // The step is taken before catching up, so that it is this tab's last act that is undone.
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
   * Returns the fields of the step that takes it back.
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
    // Taking the step resets some fields, so it must also hold those of them that did not change.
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

  /** What another tab has saved meanwhile becomes a step in the history, so that neither tab's work is lost. */
  #catchUp() {
    if (!this.#isOutdated()) return;
    const mine = this.work;
    this.#load();
    if (this.#differs(mine)) this.#step(mine);
    this.#run = "";
  }

  /** Whether another tab has saved here. A record that has only lost steps, to make room, keeps its revision. */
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
