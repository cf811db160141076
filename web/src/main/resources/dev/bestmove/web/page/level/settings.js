// A level's limit, goals and rules.
import { fold, panel, row } from "../kit/controls.js";
import { checkbox, fieldsOf, select } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { sentence } from "../kit/words.js";
import { isPlain } from "../match3/drawing.js";
import presets from "../presets.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Field } from "./view.js" */

const PRESETS = { classic: "Classic", modern: "Modern", plain: "Plain" };
const SWITCHES = {
  refill: "New pieces fall in",
  specials: "Special pieces",
  squares: "Squares match",
  spawners: "Only from spawners",
  shuffle: "Shuffle when stuck",
  fall: "Diagonal falls",
};

/**
 * @param {Desk<Field>} desk
 * @param {Fault | undefined} fault
 */
function rules(desk, fault) {
  const given = parsed(desk.work.rules);
  const { preset, ...changes } = isObject(given) ? given : { preset: desk.work.rules };
  const usual = presets.match3[String(preset).trim().toLowerCase()] ?? {};
  /** @param {[string, string]} entry */
  function control([name, label]) {
    const [off, on] = name === "fall" ? ["straight", "diagonal"] : [false, true];
    /** @param {string} checked */
    const set = (checked) => {
      const value = checked === "true" ? on : off;
      const text = toJson({ preset, ...changes, [name]: value === usual[name] ? undefined : value });
      desk.edit({ rules: text === toJson({ preset }) ? String(preset) : text });
    };
    return checkbox({ id: `rule-${name}`, label, value: String({ ...usual, ...changes }[name] === on), set });
  }
  const choose = (/** @type {string} */ name) => desk.edit({ rules: name });
  return [
    select(
      { id: "rules", label: "Rules", value: String(preset), set: choose, fault: fault?.isIn("rules") && fault },
      PRESETS,
    ),
    row(Object.entries(SWITCHES).map(control)),
  ];
}

/**
 * @param {Desk<Field>} desk
 * @param {Fault | undefined} fault
 */
export function settings(desk, fault) {
  const { work } = desk;
  const field = fieldsOf(desk, (name) => fault?.isIn(name) && !fault.isIn("rules") && fault);
  const asText = ["spawners", "exits", "portals", "board", "jelly"].some((name) => fault?.isIn(name));
  return panel(
    "Goals and rules",
    html`<div class="row top">
      ${field.text("name", "Name")} ${field.number("moves", "Move limit")}
      ${field.text("stars", "Scores for stars", "30 80 120")}
    </div>`,
    html`<fieldset class=${fault?.field === "level.goals" ? "faulty" : ""}>
      <legend>Goals</legend>
      ${fault?.field === "level.goals" && html`<p class="error">${sentence(fault.message)}</p>`}
      ${row(field.check("allJelly", "All jelly"), field.check("allCrates", "All crates"))}
      <div class="row top">
        ${field.number("score", "Score")} ${field.text("collect", "Colour:pieces", "3:20 4:15")}
        ${field.number("specials", "Specials set off")}
      </div>
      <div class="row top">
        ${field.text("items", "Items", "all, or 3")} ${field.text("locks", "Locks", "all, or 3")}
        ${field.text("moss", "Moss", "all, or 3")}
      </div>
    </fieldset>`,
    html`<div class="row top">
      ${field.number("colours", "Colours", "5")} ${field.text("weights", "Weights", "all equal")}
    </div>`,
    rules(desk, fault),
    fold(
      "The drawings and cells as text",
      !isPlain(work.board) ||
        !isPlain(work.jelly) ||
        work.more !== "" ||
        (asText && !/row \d/.test(fault?.message ?? "")),
      field.area("board", "Board", 8),
      field.area("jelly", "Jelly", 8),
      field.text("spawners", "Spawners", "1,1 1,2"),
      field.text("exits", "Exits", "8,3 8,4"),
      field.text("portals", "Portals", "6,1-1,6"),
      field.area("more", "Other fields of the file, as JSON", 2),
    ),
  );
}
