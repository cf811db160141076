// A level's limit, goals and rules.
import { fold, row } from "../kit/controls.js";
import { panelOrDrawer } from "../kit/drawer.js";
import { checkbox, fieldsOf, select, textInput } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { percent, sentence } from "../kit/words.js";
import { DIGITS, cellLook } from "../match3/board.js";
import presets from "../presets.js";
import { amountsIn, sharesIn } from "./numbers.js";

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

const DEFAULT_COLOURS = 5;

/**
 * Splits a level's rules into their preset, its usual switches and the level's changes, and combines the two.
 * @param {string} text
 */
export function rulesIn(text) {
  const given = parsed(text);
  const { preset, ...changes } = isObject(given) ? given : { preset: text };
  const usual = presets.match3[String(preset).trim().toLowerCase()] ?? {};
  return { preset, usual, changes, switches: { ...usual, ...changes } };
}

/** @param {string} colour */
function swatch(colour) {
  const look = cellLook(colour, Number);
  return html`<span class=${look.class} role="img" aria-label=${look.label}>${look.content}</span>`;
}

/**
 * An input for each colour, with the number of its pieces to collect. Together they edit the field `collect`.
 * @param {Desk<Field>} desk
 * @param {Fault | undefined} fault
 */
function collecting(desk, fault) {
  const { work } = desk;
  const amounts = new Map(amountsIn(work.collect));
  const dealt = DIGITS.slice(0, Number(work.colours) || sharesIn(work.weights)?.length || DEFAULT_COLOURS);
  const mistake = fault?.isIn("collect") ? fault : undefined;
  /** @param {string} colour */
  function input(colour) {
    const id = `collect-${colour}`;
    /** @param {string} typed */
    function set(typed) {
      const pairs = [...new Map(amounts).set(colour, typed.replace(/[\s:;]/g, ""))].filter(([, amount]) => amount);
      desk.edit({ collect: pairs.map((pair) => pair.join(":")).join(" ") }, id);
    }
    const attributes = { inputmode: "decimal", "aria-invalid": Boolean(mistake) && amounts.has(colour) };
    return html`<div key=${id}>
      ${DIGITS.includes(colour) && swatch(colour)}
      ${textInput({ id, label: `Colour ${colour}`, value: amounts.get(colour) ?? "", set, attributes })}
    </div>`;
  }
  return fold(
    "Pieces to collect",
    amounts.size > 0,
    html`<div class="collecting">${[...new Set([...dealt, ...amounts.keys()])].map(input)}</div>`,
    mistake && html`<p class="error">${sentence(mistake.message)}</p>`,
  );
}

/**
 * The inputs for the colours and their weights. Weights also set the number of colours, if that is blank.
 * @param {Work<Field>} work
 * @param {ReturnType<typeof fieldsOf<Field>>} field
 * @param {boolean} faulty whether either input has a mistake
 */
function colours(work, field, faulty) {
  const weights = sharesIn(work.weights)?.map(Number) ?? [];
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const dealt = weights.flatMap((weight, i) => (weight > 0 ? [{ colour: String(i + 1), share: weight / total }] : []));
  /** @param {(typeof dealt)[number]} entry */
  const share = ({ colour, share: part }) => html`<li>${swatch(colour)}${percent(part)}</li>`;
  return [
    html`<div class="row top">
      ${field.number("colours", "Colours", String(dealt.length || DEFAULT_COLOURS))}
      ${field.text("weights", "Share of each colour", "equal, or 2 1 1")}
    </div>`,
    !faulty &&
      total > 0 &&
      weights.length <= DIGITS.length &&
      html`<ul class="dealt" aria-label="The colours that are dealt">
        ${dealt.map(share)}
      </ul>`,
  ];
}

/**
 * @param {Desk<Field>} desk
 * @param {Fault | undefined} fault
 */
function rules(desk, fault) {
  const { preset, usual, changes, switches } = rulesIn(desk.work.rules);
  /** @param {[string, string]} entry */
  function control([name, label]) {
    const [off, on] = name === "fall" ? ["straight", "diagonal"] : [false, true];
    /** @param {string} checked */
    const set = (checked) => {
      const value = checked === "true" ? on : off;
      const text = toJson({ preset, ...changes, [name]: value === usual[name] ? undefined : value });
      desk.edit({ rules: text === toJson({ preset }) ? String(preset) : text });
    };
    return checkbox({ id: `rule-${name}`, label, value: String(switches[name] === on), set });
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
 * @param {boolean} unreadable whether the drawings have a mistake that only their text can show
 */
export function settings(desk, fault, unreadable) {
  const { work } = desk;
  const field = fieldsOf(desk, (name) => fault?.isIn(name) && !fault.isIn("rules") && fault);
  const asText = ["spawners", "exits", "portals", "board", "jelly"].some((name) => fault?.isIn(name));
  return panelOrDrawer(
    { title: "Goals and rules", label: "Goals" },
    html`<div class="row top">
      ${field.text("name", "Name")} ${field.number("moves", "Move limit")}
      ${field.text("stars", "Scores for stars", "30 80 120")}
    </div>`,
    html`<fieldset class=${fault?.field === "level.goals" ? "faulty" : ""}>
      <legend>Goals</legend>
      ${fault?.field === "level.goals" && html`<p class="error">${sentence(fault.message)}</p>`}
      ${row(field.check("allJelly", "All jelly"), field.check("allCrates", "All crates"))}
      <div class="row top">${field.number("score", "Score")} ${field.number("specials", "Specials set off")}</div>
      <div class="row top">
        ${field.text("items", "Items", "all, or 3")} ${field.text("locks", "Locks", "all, or 3")}
        ${field.text("moss", "Moss", "all, or 3")}
      </div>
      ${collecting(desk, fault)}
    </fieldset>`,
    colours(work, field, Boolean(fault?.isIn("colours") || fault?.isIn("weights"))),
    rules(desk, fault),
    fold(
      "The board as text",
      work.more !== "" || (asText && !/row \d/.test(fault?.message ?? "")) || unreadable,
      field.area("board", "Board", 8),
      field.area("jelly", "Jelly", 8),
      field.text("spawners", "Spawners", "1,1 1,2"),
      field.text("exits", "Exits", "8,3 8,4"),
      field.text("portals", "Portals", "6,1-1,6"),
      field.area("more", "Other settings from the file", 2),
    ),
  );
}
