// Rewords the engine's objections to a position for a player, who knows nothing of seats, logs or numbered actions.

import { withRuleLabels } from "./house.js";
import { nameOf } from "./scene.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Scene, Stage } from "./scene.js" */

/**
 * An opponent's melds run together if they are tapped in one after the other, so this says how to part them.
 * @param {string} message
 */
function withPartingHint(message) {
  const [, reason] = /is no meld(?::| \() ?([^)]*)/.exec(message) ?? [];
  // A meld of one or two tiles is still being tapped in.
  if (!reason || /^it has [12] /.test(reason)) return message;
  return `This is no meld: ${reason}. For a second meld, use New meld or Split here.`;
}

/**
 * @param {Fault} fault
 * @param {Scene} scene
 * @param {Stage} stage
 */
export function inPlayersWords(fault, scene, stage) {
  const player = (/** @type {string} */ seat) => (seat === "0" ? "your side" : nameOf(scene, Number(seat)));
  const told = withRuleLabels(fault).message;
  const message = (stage.kind === "theirs" ? withPartingHint(told) : told)
    .replace(/^(?:action \d+, ".*?"|entry \d+ of the log): (.*)/s, "a noted turn cannot be right: $1")
    .replace(/the turn of seat (\d)/, (_, seat) => (seat === "0" ? "your turn" : `${player(seat)}’s turn`))
    .replace(/seat (\d)(?! to)/g, (_, seat) => player(seat))
    .replace("after this log", "after the turns so far");
  return fault.saying(message);
}
