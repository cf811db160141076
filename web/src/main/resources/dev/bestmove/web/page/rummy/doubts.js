// Notices an opponent's Rummikub turn that the notes make impossible. The notes may have gaps, so this only warns.
import { spelledOut } from "../adviser/goal.js";
import { count } from "../kit/words.js";
import { held } from "./cards.js";
import { placeInDeck } from "./places.js";

/** @import { Scene } from "./scene.js" */
/** @import { Caution } from "./verdict.js" */

/**
 * The most that a meld can be worth in an opening, whatever its jokers stand for.
 * @param {string[]} meld
 * @param {Scene} scene
 */
function mostWorth(meld, { rules, game }) {
  const costs = /** @type {number[]} */ (spelledOut(rules).costs);
  const cost = (/** @type {number} */ column) => costs[Math.min(column, costs.length - 1)];
  const columns = meld.flatMap((name) => placeInDeck(held(name), game)?.column ?? []);
  const jokers = meld.length - columns.length;
  const isSet = columns.length > 1 && columns.every((column) => column === columns[0]);
  const highest = Math.max(0, ...columns) + (isSet ? 0 : jokers);
  return columns.reduce((sum, column) => sum + cost(column), jokers * cost(highest));
}

/**
 * Whether the tiles laid in this turn can be an opening. A new meld is added at the end of the table, so the last melds
 * are taken to be the new ones.
 * @param {Scene} scene
 */
function canOpen(scene) {
  const { rules, groups, laid } = scene;
  const { opening, openingUsesTable } = spelledOut(rules);
  const added = (groups.table ?? []).filter((_, i, table) => table.slice(i).flat().length <= laid);
  const worth = added.reduce((sum, meld) => sum + mostWorth(meld, scene), 0);
  return worth >= Number(opening) && (String(openingUsesTable) === "true" || added.flat().length === laid);
}

/**
 * Why the opponent who is to act cannot have laid the tiles that were added to the table, if there is a reason.
 * @param {Scene} scene
 * @returns {Caution | undefined}
 */
export function doubtAboutPlay(scene) {
  const { rules, game, racks, turn, laid, first, log } = scene;
  const size = racks?.[turn - 1] ?? Infinity;
  if (laid > size)
    return { text: `They held only ${count(size, game.noun)}. Did you miss a Drew?`, reveals: `#rack-${turn}` };
  const opening = Number(spelledOut(rules).opening);
  const unopened = opening > 0 && first !== undefined && !log.includes(`${turn} play`);
  return unopened && !canOpen(scene)
    ? { text: `To open, they need ${opening} points in new melds. Did you miss a turn?` }
    : undefined;
}
