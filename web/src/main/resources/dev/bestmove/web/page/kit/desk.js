// The store. A desk holds the work on one view's game, task or puzzle, with its undo history, and saves every change.
import { isObject } from "./json.js";
import { changed, dismiss, notify } from "./news.js";
import { TAB, opened, save, savedText } from "./saved.js";

const MOST_STEPS = 200;

/**
 * @template {string} F
 * @typedef {object} Layout
 * @property {Work<F>} blank every field, as it is when a link leaves it out
 * @property {(variant: string) => Partial<Work<F>>} example what a desk starts with
 * @property {(changes: Partial<Work<F>>) => Partial<Work<F>>} [resets] the fields that an edit outdates
 */

/** @template {string} F */
export class Desk {
  /**
   * A step holds the other values of the fields that it changed.
   * @type {Partial<Work<F>>[]}
   */
  past = [];
  /** @type {Partial<Work<F>>[]} */
  future = [];
  /** Whether it holds anything but the example. */
  used = false;
  /** Whether it was this tab that saved it last. */
  ours = false;
  /** Whether the last change could not be saved. */
  unsaved = false;

  #layout;
  /** @type {string | null} */
  #text = null;
  #newer = false;
  #run = "";

  /**
   * @param {string} name
   * @param {Layout<F>} layout
   * @param {string} variant
   */
  constructor(name, layout, variant) {
    this.name = name;
    this.#layout = layout;
    /** @type {Work<F>} */
    this.work = { ...layout.blank, ...layout.example(variant) };
    this.#load();
  }

  #load() {
    this.#text = savedText(this.name);
    const saved = opened(this.#text);
    this.#newer = saved === "newer";
    if (typeof saved === "string" || !isObject(saved.work)) return;
    const steps = (/** @type {unknown} */ list) =>
      Array.isArray(list) ? list.filter(isObject).map((step) => this.own(step)) : [];
    this.work = { ...this.#layout.blank, ...this.own(saved.work) };
    this.past = steps(saved.past);
    this.future = steps(saved.future);
    this.used = true;
    this.ours = saved.tab === TAB;
  }

  /**
   * Those of some fields that this desk has.
   * @param {Record<string, unknown>} fields
   */
  own(fields) {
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
    this.#step({ ...this.#layout.resets?.(changes), ...changes }, goesOn ? this.past.pop() : {});
    this.#run = run;
    this.#save();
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
   * Takes a link's fields, and no others. Tells whether a person's work made way for them.
   * @param {Partial<Work<F>>} fields
   */
  open(fields) {
    const whole = { ...this.#layout.blank, ...fields };
    const displaced = this.used && this.#differs(whole);
    if (this.used) this.edit(whole);
    else this.show(whole);
    return displaced;
  }

  undo() {
    this.#turn("past", "future");
  }

  redo() {
    this.#turn("future", "past");
  }

  /**
   * @param {"past" | "future"} from
   * @param {"past" | "future"} to
   */
  #turn(from, to) {
    const step = this[from].pop();
    if (!step) return;
    // The step is taken before catching up, so that it is this tab's last act that is undone.
    const back = this.#apply({ ...this.#layout.resets?.(step), ...step });
    this.#catchUp();
    this[to].push(back);
    this.#run = "";
    this.#save();
  }

  /** @param {Partial<Work<F>>} changes */
  #differs(changes) {
    return Object.entries(changes).some(([name, value]) => this.work[/** @type {F} */ (name)] !== value);
  }

  /**
   * Returns the step that takes it back.
   * @param {Partial<Work<F>>} changes
   */
  #apply(changes) {
    const before = Object.entries(this.work).filter(([name, value]) => {
      const next = changes[/** @type {F} */ (name)];
      return next !== undefined && next !== value;
    });
    this.work = { ...this.work, ...changes };
    return /** @type {Partial<Work<F>>} */ (Object.fromEntries(before));
  }

  /**
   * @param {Partial<Work<F>>} changes
   * @param {Partial<Work<F>>} [begun] a step that this one continues
   */
  #step(changes, begun) {
    this.past = [...this.past, { ...this.#apply(changes), ...begun }].slice(-MOST_STEPS);
    this.future = [];
  }

  /** What another tab has saved meanwhile becomes a step in the history, so that neither tab's work is lost. */
  #catchUp() {
    if (savedText(this.name) === this.#text) return;
    const mine = this.work;
    this.#load();
    if (this.#differs(mine)) this.#step(mine);
    this.#run = "";
  }

  #save() {
    this.used = true;
    this.unsaved = this.#newer || !this.#write(Math.max(this.past.length, this.future.length));
    if (!this.unsaved) dismiss("unsaved");
    else {
      const cause = this.#newer ? "A newer bestmove has saved work here" : "The browser has no room, or allows none";
      notify("unsaved", `${cause}, so this work is not being saved. Keep its link, or a file.`);
    }
    changed();
  }

  /**
   * The furthest steps make room for the work itself.
   * @param {number} steps
   * @returns {boolean}
   */
  #write(steps) {
    const nearest = (/** @type {object[]} */ all) => all.slice(Math.max(0, all.length - steps));
    const text = save(this.name, { tab: TAB, work: this.work, past: nearest(this.past), future: nearest(this.future) });
    this.#text = text ?? this.#text;
    return text !== undefined || (steps > 0 && this.#write(steps >> 1));
  }
}
