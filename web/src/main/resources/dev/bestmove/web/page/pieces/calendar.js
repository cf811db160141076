// The date of a calendar puzzle, whose cells are labelled Jan to Dec and 1 to 31.
import { button, row } from "../kit/controls.js";
import { select } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { range, words } from "../kit/words.js";

/** @import { Field } from "./view.js" */

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAYS = range(31).map((day) => String(day + 1));

export function today() {
  const now = new Date();
  return [MONTHS[now.getMonth()], String(now.getDate())];
}

/**
 * Whether the labels to leave open are today's month and day, and no others.
 * @param {string} leave
 */
export const isToday = (leave) => String(words(leave).sort()) === String(today().sort());

/** @param {Work<Field>} work */
function isCalendar(work) {
  const labels = words(work.labels);
  return [...MONTHS, ...DAYS].every((label) => labels.includes(label));
}

/**
 * Moves a calendar on to today, unless its date was chosen. Returns a notice if that took pieces off the board.
 * @param {Desk<Field>} desk
 */
export function moveToToday(desk) {
  const { daily, leave, placed } = desk.work;
  if (!daily || isToday(leave) || !isCalendar(desk.work)) return undefined;
  // Whoever undoes the step has chosen the old date, so it must not move on again.
  desk.show({ daily: "" });
  desk.edit({ leave: today().join(" "), placed: "" });
  return placed.trim() ? `The calendar has moved on to today. Undo brings back ${leave}, with your pieces.` : undefined;
}

/** @param {Desk<Field>} desk */
export function datePicker(desk) {
  if (!isCalendar(desk.work)) return undefined;
  const leave = words(desk.work.leave);
  const [month, day] = [MONTHS, DAYS].map((all) => leave.find((label) => all.includes(label)) ?? "");
  // Any other label, such as a weekday, stays open.
  const set = (/** @type {string[]} */ date) =>
    desk.edit({ leave: [...date, ...leave.filter((label) => label !== month && label !== day)].join(" ").trim() });
  const options = (/** @type {string[]} */ all) => Object.fromEntries(all.map((label) => [label, label]));
  const controls = row(
    select({ id: "month", label: "Month", value: month, set: (chosen) => set([chosen, day]) }, options(MONTHS)),
    select({ id: "day", label: "Day", value: day, set: (chosen) => set([month, chosen]) }, options(DAYS)),
    button("Today", () => set(today()), { disabled: String(today()) === String([month, day]) }),
  );
  return html`<div class="terse">${controls}</div>`;
}
