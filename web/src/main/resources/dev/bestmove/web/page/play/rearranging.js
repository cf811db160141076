// A turn of Rummikub, in which the player lays out the whole table by hand before the play is made.
import { spelledOut } from "../adviser/goal.js";
import { useReply } from "../kit/answer.js";
import { button, note, primary } from "../kit/controls.js";
import { html } from "../kit/html.js";
import { capital, count, sentence } from "../kit/words.js";
import { HAND, melds, useArranging } from "../rummy/arranging.js";
import { sizeFor } from "../rummy/cards.js";
import { split, written } from "../rummy/places.js";
import { isWaiting } from "./deal.js";
import { justDrawn, justLaid } from "./latest.js";
import { stock } from "./position.js";

/** @import { Props, Stage } from "./turn.js" */

/**
 * @param {Props} props
 * @returns {Stage}
 */
export function useRearranging({ desk, deal, shown, rules, act }) {
  const laidOut = String(shown?.actions.length);
  const drafting = desk.work.laidOut === laidOut && !shown?.game.wholeDeal?.laysDown;
  const table = drafting ? desk.work.table : (shown?.view.table ?? "");
  const rack = drafting ? desk.work.rack : (shown?.view.hand ?? "");
  const groups = { table: split("table", table), hand: split("hand", rack) };
  const pack = { deck: shown?.game.deck ?? [], wilds: shown?.wilds ?? [] };
  const arranging = useArranging(groups, pack, (texts) =>
    desk.edit({
      actions: shown?.actions.join(",") ?? "",
      laidOut,
      table: texts.table ?? table,
      rack: texts.hand ?? rack,
    }),
  );
  const checked = useReply("rummy.check", drafting ? { rules, table } : undefined);
  const faults = checked.value?.faults ?? [];
  // The turn is over once its action is on its way, and a play laid out now would take that back.
  const sent = !deal.value && desk.work.actions.split(",").filter(Boolean).length > (shown?.actions.length ?? 0);
  const ended = sent || (shown !== undefined && isWaiting(shown));

  return (seated) => {
    const { view, game, actions, refusal } = seated;
    const { legal = [] } = view;
    const finish = () => act(`play ${written(groups.table)}`);
    const takeBack = () => desk.edit({ actions: actions.join(","), laidOut: "", table: "", rack: "" });
    const simple = legal.filter((action) => !action.includes(" "));
    const opening = view.opened?.includes(0) === false ? ` You need ${spelledOut(rules).opening} points to open.` : "";
    const isLatest = justLaid(seated);
    const fresh = drafting ? -1 : groups.hand[0].indexOf(justDrawn(seated)[0]);
    return {
      prompt:
        faults.length > 0
          ? sentence(`${faults[0].cards}: ${faults[0].reason}`)
          : drafting
            ? opening || "Lay more, or end your turn."
            : `Your turn.${opening}`,
      quiet: drafting,
      buttons: drafting
        ? [button("Reset", takeBack), !refusal && primary("End turn", finish)]
        : simple.map((action) => primary(capital(action), () => act(action))),
      beside: stock(seated, view, !drafting && !ended && legal.includes("draw") && (() => act("draw"))),
      table: [
        html`<div class="felt ${sizeFor(groups.table)}" inert=${ended} data-roving>
          ${melds(
            arranging,
            groups.table,
            (meld) => faults.find((fault) => fault.meld === meld + 1)?.reason,
            (meld, at) => ({ latest: !drafting && isLatest(meld, at) }),
          )}
        </div>`,
        view.opened?.includes(0) === false && note(`Tap a ${game.noun} and then where it goes, or drag it.`),
      ],
      rack: html`<div class="small" inert=${ended} data-roving>
        ${arranging.group(HAND, {
          label: "your hand",
          kind: "rack",
          slot: count(groups.hand[0].length, game.noun),
          sorted: desk.work.sorted,
          marks: (_, at) => ({ fresh: at === fresh }),
        })}
      </div>`,
      tools: !ended && arranging.actions({ removes: false, table: true }),
    };
  };
}
