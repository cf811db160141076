// Shows a deal in progress: the cards that the player can see, and the legal actions.
import { useReply } from "../kit/answer.js";
import { bar, button, columns, note, panel, primary, row, stack } from "../kit/controls.js";
import { html, reveal, useState } from "../kit/html.js";
import { answered } from "../kit/status.js";
import { capital, count, sentence, words } from "../kit/words.js";
import { HAND, melds, useArranging } from "../rummy/arranging.js";
import { card, held, look } from "../rummy/cards.js";
import { split, written } from "../rummy/places.js";
import { standingOf, turns } from "./story.js";

/** @import { Answer } from "../kit/answer.js" */
/** @import { Field, Seated } from "./view.js" */
/** @import { Names } from "./story.js" */

const PILE_SHOWN = 12;

/**
 * @typedef {object} Props
 * @property {Desk<Field>} desk
 * @property {Answer<Seated>} deal
 * @property {Seated | undefined} shown
 * @property {Question<"rummy.read">["rules"]} rules
 * @property {Names} names
 * @property {(action: string) => void} act
 * @property {Content} hint
 * @property {Content} side
 */

/** @typedef {{prompt: string, buttons: Content, cards: Content}} Scene */

/**
 * @param {Seated} seated
 * @param {Names} names
 */
function others({ view, game }, names) {
  const { sizes = [], known = [], dropped = [], totals = [], stock = 0 } = view;
  /** @type {(size: number, seat: number) => string} */
  const holding = (size, seat) =>
    dropped.includes(seat)
      ? `${names(seat)} has dropped.`
      : `${names(seat)} holds ${count(size, game.noun)}${known[seat] ? `, with ${known[seat]}` : ""}.`;
  const match = totals.some(Boolean) ? ` The match: ${standingOf(totals, names)}.` : "";
  return note(`${sizes.map(holding).slice(1).join(" ")} The stock has ${stock}.${match}`);
}

/**
 * What the first upcard means for this deal, in a game where it matters.
 * @param {Seated["view"]} view
 */
function terms({ upcard, knockLimit, multiplier = 1 }) {
  if (knockLimit === undefined) return undefined;
  const limit =
    knockLimit === 0 ? "Only gin ends this deal." : `You may knock with a penalty of ${knockLimit} or less.`;
  return note(`The first upcard was ${upcard}. ${limit}${multiplier > 1 ? " The score is doubled." : ""}`);
}

/**
 * Whether a bot is still to move, because its time ran out.
 * @param {Seated} seated
 */
const isWaiting = ({ optimal }) => !optimal;

/**
 * A game of drawing and discarding.
 * @param {Seated} seated
 * @param {(action: string) => void} act
 * @param {[string, (name: string) => void]} picking
 * @returns {Scene}
 */
function inHand(seated, act, [wanted, pick]) {
  const {
    view,
    hands: [hand],
    wilds,
    game,
    told,
  } = seated;
  const discarding = !isWaiting(seated) && view.phase === "discard";
  const { legal = [], pile = "", indicator, cut } = view;
  const picked = words(view.hand).includes(wanted) ? wanted : "";
  const offered = legal.filter((action) => !action.includes(" ") || action.endsWith(` ${picked}`));
  const last = told.at(-1);
  const fresh = last?.seat === 0 && discarding ? last.cards[0] : undefined;
  const ending = legal.map((action) => action.split(" ")[0]).find((verb) => verb === "knock" || verb === "declare");
  const enders = legal.filter((action) => action.startsWith(`${ending} `)).map((action) => action.split(" ")[1]);

  /** @param {string} name */
  function tile(name) {
    const drawn = look(name, { wilds, played: held(name) === fresh });
    const label = drawn.label.replace("from the hand", "new");
    const attributes = { class: drawn.class, "aria-label": label, "aria-pressed": held(name) === picked };
    return button(drawn.content, () => pick(held(name) === picked ? "" : held(name)), attributes);
  }
  /** @type {(title: string, names: string[]) => Content} */
  const lying = (title, names) =>
    html`<figure>
      <figcaption>${title}</figcaption>
      <div class="meld pile">${names.length > 0 ? names.map((name) => card(name, { wilds })) : "empty"}</div>
    </figure>`;

  const top = words(pile).at(-1);
  const choosing =
    picked && offered.length === 0 ? `${picked} may not be discarded now.` : `Pick a ${game.noun} to discard.`;
  const lastChance = view.stock === 0 && legal.includes("pass");
  const opening = lastChance ? "The stock is empty. Passing ends the deal." : "Your turn.";
  return {
    prompt: !discarding ? opening : picked && offered.length > 0 ? "" : choosing,
    buttons: offered.map((action) =>
      primary(action === "take" ? `Take ${top}` : capital(action), () => {
        pick("");
        act(action);
      }),
    ),
    cards: [
      terms(view),
      html`<div class="felt">
        ${indicator && lying("Indicator", [indicator])} ${cut && lying("Cut", [cut])}
        ${lying("Discards, the top one last", words(pile).slice(-PILE_SHOWN))}
      </div>`,
      html`<div class="rack sorted" role="group" aria-label="your hand" inert=${isWaiting(seated)}>
        ${[...hand.melds, hand.loose].map(
          (group) => group.length > 0 && html`<div class="meld">${group.map(tile)}</div>`,
        )}
      </div>`,
      lastChance && note(`Take ${top} to play on. If you pass, nobody wins this deal.`),
      note(
        `Melded as shown, the penalty is ${hand.penalty}${discarding ? " after the best discard" : ""}.` +
          (enders.length > 0 ? ` You may ${ending} by throwing ${enders.join(" or ")}.` : ""),
      ),
    ],
  };
}

/**
 * A game at a shared table, where a play is laid out by hand before it is made.
 * @param {Props} props
 * @returns {(seated: Seated) => Scene}
 */
function useTable({ desk, deal, shown, rules, act }) {
  const laidOut = String(shown?.actions.length);
  const drafting = desk.work.laidOut === laidOut;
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

  return ({ view, game, actions, refusal }) => {
    const finish = () => act(`play ${written(groups.table)}`);
    const takeBack = () => desk.edit({ actions: actions.join(","), laidOut: "", table: "", rack: "" });
    const simple = (view.legal ?? []).filter((action) => !action.includes(" "));
    const opening = view.opened?.includes(0) === false ? " You have not opened." : "";
    return {
      prompt:
        faults.length > 0
          ? sentence(`${faults[0].cards}: ${faults[0].reason}`)
          : drafting
            ? ""
            : `Your turn.${opening}`,
      buttons: drafting
        ? [button("Reset", takeBack), !refusal && primary("End turn", finish)]
        : simple.map((action) => primary(capital(action), () => act(action))),
      cards: html`<div class="stack" inert=${ended}>
        <div class="felt">
          ${melds(arranging, groups.table, (meld) => faults.find((fault) => fault.meld === meld + 1)?.reason)}
        </div>
        ${arranging.group(HAND, { label: "your hand", kind: "rack", slot: count(groups.hand[0].length, game.noun) })}
        <div class="tools floating">
          ${arranging.actions({ removes: false, table: true }) ??
          note(`Tap a ${game.noun} and then where it goes, or drag it.`)}
        </div>
      </div>`,
    };
  };
}

/** @param {Props} props */
export function Turn(props) {
  const { desk, deal, shown, names, act, hint, side } = props;
  const picking = useState("");
  const atTable = useTable(props);
  const scene = shown && !shown.end && (shown.game.sharedTable ? atTable(shown) : inHand(shown, act, picking));
  const askHint = () => {
    desk.show({ hint: String(shown?.actions.length) });
    reveal("#hint");
  };

  /** @param {Seated} seated */
  function verdict(seated) {
    if (isWaiting(seated))
      return html`<div class="verdict">
        <p role="status"><b>It is not your turn yet.</b></p>
      </div>`;
    const { told, refusal } = seated;
    const mine = told.findLastIndex(({ seat }) => seat === 0);
    const news = turns(told.slice(told[mine]?.action === "draw" ? mine : mine + 1), names).join(" ");
    return (
      scene &&
      html`<div class="verdict">
        <p role="status">
          ${refusal ? html`<span class="error">Not allowed: ${refusal}.</span>` : html`<b>${scene.prompt}</b> ${news}`}
        </p>
        ${scene.buttons}
      </div>`
    );
  }

  return stack(
    bar("What to do", answered(deal, verdict)),
    columns(
      stack(
        shown &&
          scene &&
          panel(
            "The table",
            others(shown, names),
            scene.cards,
            hint || row(button("Hint", askHint, { disabled: !deal.value || isWaiting(deal.value) })),
          ),
      ),
      side,
    ),
  );
}
