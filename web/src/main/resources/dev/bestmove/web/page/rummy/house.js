// House rules: the fields of a preset that players may change. The values are stored as typed, in a JSON object.
import { numeral } from "../kit/ask.js";
import { button, fold, row } from "../kit/controls.js";
import { checkbox, select, textInput } from "../kit/fields.js";
import { html } from "../kit/html.js";
import { isObject, parsed, toJson } from "../kit/json.js";
import { count } from "../kit/words.js";
import presets from "../presets.js";

/** @import { Fault } from "../kit/ask.js" */

export const GAMES = {
  rummikub: "Rummikub",
  gin: "Gin rummy",
  oklahoma: "Oklahoma gin",
  okey: "Okey",
  okey101: "Okey 101",
  rummy500: "Rummy 500",
  indian: "Indian rummy",
  pool101: "Pool rummy 101",
  pool201: "Pool rummy 201",
};

/** @type {Record<string, string>} */
const LABELS = {
  tableJokers: "A joker on the table",
  opening: "Opening needs",
  openingUsesTable: "An opening may use the table",
  aceHigh: "1 may follow the top rank",
  copies: "Copies of the deck",
  jokers: "Jokers",
  wildCost: "A wild card costs",
  knock: "Knock at",
  aceOnlyGin: "An ace allows only gin",
  spadesDouble: "A spade doubles the score",
  meldAll: "Big gin",
  ginBonus: "Gin bonus",
  bigGinBonus: "Big gin bonus",
  undercutBonus: "Undercut bonus",
  matchTo: "Match to",
  outAt: "Out at",
  pairs: "Seven pairs win",
  pureRuns: "Pure runs needed",
  furtherRun: "A second run is needed",
  cap: "Highest penalty",
  firstDrop: "First drop costs",
  laterDrop: "Later drop costs",
  shortestRun: "Shortest run",
  openingPairs: "Pairs that open",
  risingOpening: "Each opening must beat the last",
  partners: "Partners, with four players",
  swapWilds: "Wild cards can be won back",
  layOffLimit: "Most added to an end",
  discardFine: "Fine for a discard",
  wildFine: "Fine for a wild tile",
  doubleWins: "Special wins count double",
  unopenedCost: "Not opening costs",
  layTaken: "A taken top card must be laid",
  lastDiscard: "Going out needs a discard",
  stockEndsDeal: "An empty stock ends the deal",
  lowAceCost: "A low ace scores",
  twoPlayerHandSize: "Cards for two players",
};
const TABLE_JOKERS = { free: "moves freely", replaced: "must be replaced", locked: "locks its meld" };

/**
 * For each game, the fields on offer.
 * @type {Record<string, string | undefined>}
 */
const OFFERED = {
  rummikub: "tableJokers opening copies jokers wildCost openingUsesTable aceHigh",
  gin: "knock meldAll aceHigh ginBonus bigGinBonus undercutBonus matchTo",
  oklahoma: "aceOnlyGin meldAll aceHigh spadesDouble ginBonus bigGinBonus undercutBonus matchTo",
  okey: "pairs aceHigh",
  okey101:
    "opening openingPairs layOffLimit discardFine wildFine unopenedCost " +
    "risingOpening partners doubleWins swapWilds aceHigh",
  rummy500: "matchTo jokers twoPlayerHandSize lowAceCost opening aceHigh layTaken lastDiscard stockEndsDeal partners",
  indian: "copies jokers pureRuns cap furtherRun aceHigh firstDrop laterDrop",
  pool: "copies jokers pureRuns cap furtherRun aceHigh firstDrop laterDrop outAt",
};
const DEALS = Object.fromEntries([1, 2, 3, 4, 5, 6, 8, 10, 12].map((deals) => [deals, count(deals, "deal")]));
const OTHERWISE = "jokers shortestRun aceHigh";

/** @param {object} changes */
const houseText = (changes) => toJson(changes).replace(/^{}$/, "");

/** @param {string} house */
function changesIn(house) {
  const changes = parsed(house);
  return isObject(changes) ? changes : {};
}

/**
 * The rules of a request.
 * @param {string} game
 * @param {string} house
 * @returns {Question<"rummy.read">["rules"]}
 */
export function rulesOf(game, house) {
  const changes = Object.entries(changesIn(house)).map(([name, value]) => [
    name,
    typeof presets.rummy[game][name] === "number" ? numeral(String(value)) : value,
  ]);
  return changes.length > 0 ? { ...Object.fromEntries(changes), preset: game } : game;
}

/**
 * The rules, with what an opening needs now if each must beat the last.
 * @param {ReturnType<typeof rulesOf>} rules
 * @param {Work<"toOpen" | "pairsToOpen">} work
 */
export function risen(rules, { toOpen, pairsToOpen }) {
  if (typeof rules === "string" || !rules.risingOpening) return rules;
  return {
    ...rules,
    opening: numeral(toOpen) ?? rules.opening,
    openingPairs: numeral(pairsToOpen) ?? rules.openingPairs,
  };
}

/**
 * Gives the rules in an engine's message the names that they have on the page.
 * @param {Fault} fault
 */
export function withRuleLabels(fault) {
  if (!fault.isIn("rules")) return fault;
  // A name such as "opening" is an ordinary word too, and is the name of a rule only at the start.
  const message = fault.message.replace(/^[a-z]+(?= is )|\b[a-z]+[A-Z]\w*/g, (name) =>
    Object.hasOwn(LABELS, name) ? `“${LABELS[name]}”` : name,
  );
  return fault.saying(message);
}

/**
 * The drop-down list for the number of deals in a match. A game whose match ends at a total has none.
 * @param {string} game
 * @param {string} house
 * @param {(house: string) => void} set
 * @param {Fault | undefined} fault
 */
export function lengthControl(game, house, set, fault) {
  const { matchTo, outAt } = presets.rummy[game];
  const changes = changesIn(house);
  const change = (/** @type {string} */ deals) =>
    set(houseText({ ...changes, deals: deals === "1" ? undefined : deals }));
  const value = String(changes.deals || 1);
  return !matchTo && !outAt && select({ id: "deals", label: "Length", value, set: change, fault }, DEALS);
}

/**
 * @param {string} game
 * @param {string} house
 * @param {(house: string, run: string) => void} set
 * @param {Fault | undefined} fault
 */
export function houseRules(game, house, set, fault) {
  const usual = presets.rummy[game];
  // The number of deals is kept among the house rules, but it has a control of its own.
  const { deals, ...changes } = changesIn(house);
  const names = (OFFERED[game] ?? OFFERED[game.replace(/[-\d].*/, "")] ?? OTHERWISE).split(" ");

  /** @param {string} name */
  function control(name) {
    const kind = typeof usual[name];
    /** @param {string} text */
    const change = (text) => {
      const value = text === String(usual[name]) ? undefined : kind === "boolean" ? text === "true" : text;
      set(houseText({ ...changes, [name]: value, deals }), kind === "number" ? name : "");
    };
    const value = String(changes[name] ?? usual[name] ?? "");
    const input = {
      id: `rule-${name}`,
      label: LABELS[name],
      value,
      set: change,
      fault: fault?.isIn(name) && withRuleLabels(fault),
    };
    if (kind === "boolean") return checkbox(input);
    return kind === "string"
      ? select(input, TABLE_JOKERS)
      : textInput({ ...input, attributes: { inputmode: "numeric", placeholder: usual[name] } });
  }

  const changed = Object.keys(changes).length;
  return fold(
    changed > 0 ? `House rules: ${changed} changed` : "House rules",
    fault?.isIn("rules"),
    html`<div class="row top">${names.map(control)}</div>`,
    row(button("Usual rules", () => set(houseText({ deals }), ""), { disabled: house === houseText({ deals }) })),
  );
}
