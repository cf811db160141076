// The rummy view. The user enters a game from a real table as it goes on, and sees the best thing to do next.
import { useErrand, useReply, useSearch } from "../kit/answer.js";
import { bar, button, columns, fold, goTo, note, panel, primary, row, stack, undoButtons } from "../kit/controls.js";
import { byField, fieldsOf, select } from "../kit/fields.js";
import { html, reveal, useNarrow, useState } from "../kit/html.js";
import { answered, pending } from "../kit/status.js";
import { newSeed, titled } from "../kit/words.js";
import presets from "../presets.js";
import { actionOf } from "./action.js";
import { advice } from "./advice.js";
import { useArranging } from "./arranging.js";
import { GAMES, houseRules, rulesOf } from "./house.js";
import { HOLDERS } from "./places.js";
import { position } from "./position.js";
import { useReading } from "./reading.js";
import { walk } from "./walk.js";

/** @import { Action } from "./action.js" */
/** @typedef {keyof typeof BLANK} Field */
/** @typedef {Parameters<typeof actionOf>[0]} Best */

const NO_CARDS = { hand: "", table: "", indicator: "", wild: "", seen: "", upcard: "", firstUpcard: "" };
const BLANK = { ...NO_CARDS, goal: "", opened: "true", keepJokers: "false", house: "", step: "" };
const GIN = { hand: "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD" };
/** @type {Record<string, Partial<Work<Field>> | undefined>} */
const EXAMPLES = {
  rummikub: { hand: "r1 r2 b7 k7 b10 o12 k2 J", table: "r3 r4 r5 r6 r7 | k10 r10 o10 | o4 o5 o6 | b11 b12 b13" },
  gin: GIN,
  "gin-eaai": GIN,
  oklahoma: { hand: "AS 2S 3S 7H 7D 7C 9C 10C JC 4H KD", firstUpcard: "5D" },
  okey: { hand: "k6 J k7 k8 r12 r13 b1 b2 b3 b5 o9 b9 r9 o2 k11", indicator: "k5" },
  indian: { hand: "4H 5H 6H 9S 10S 7C KD KC KS 2D 3D QH 8C AS", wild: "7" },
  skale: { hand: "5P 2P 4H 3P J J J 5H 7H" },
};
const TITLES = titled(Object.keys(presets.rummy), { ...GAMES, "gin-eaai": "Gin rummy, no big gin" });
const ADVICE_MILLIS = 120;

/**
 * @param {Question<"rummy.read">["rules"]} rules
 * @param {Work<Field>} work
 * @param {string[] | undefined} uses the fields that these rules have a use for, once that is known
 */
function useSolving(
  rules,
  { hand, table, indicator, wild, seen, upcard, firstUpcard, goal, opened, keepJokers },
  uses,
) {
  // A tick may be left over from before the house rules changed, and the engine refuses one that means nothing.
  const usesAny = (/** @type {string[]} */ ...fields) => !uses || fields.some((field) => uses.includes(field));
  const request = {
    rules,
    hand,
    table,
    indicator,
    wild,
    seen,
    firstUpcard: usesAny("firstUpcard") ? firstUpcard : undefined,
    goal: goal || undefined,
    opened: opened === "true" || !usesAny("opened", "table"),
    keepJokers: keepJokers === "true" && usesAny("keepJokers", "indicator", "wild"),
  };
  const best = useSearch("rummy.solve", { ...request, lookAhead: true });
  const next = useSearch(
    "rummy.advise",
    best.fault?.inInput ? undefined : { ...request, upcard },
    upcard ? 0 : ADVICE_MILLIS,
  );
  // A table that is no meld may be loose tiles, so its groups are only marked once the solver has refused it.
  const checked = useReply(
    "rummy.check",
    best.fault?.inInput && table.trim() ? { rules, table, indicator, wild } : undefined,
  );
  return { best, next, badMelds: checked.value?.faults ?? [] };
}

/**
 * @param {Desk<Field>} desk
 * @param {string} preset
 * @param {string[]} uses
 * @param {import("../kit/ask.js").Fault | undefined} fault
 * @param {boolean} unread whether a text has a fault that cannot be shown on the cards
 */
function settings(desk, preset, uses, fault, unread) {
  const field = fieldsOf(desk, byField(fault));
  const offered = (/** @type {Field} */ name) => uses.includes(name) || desk.work[name] !== BLANK[name];
  return [
    row(
      offered("opened") && field.check("opened", "I have opened"),
      offered("keepJokers") && field.check("keepJokers", "Keep my jokers"),
      field.select("goal", "Goal", { "": "Usual", cards: "Most cards", points: "Least penalty" }),
    ),
    houseRules(preset, desk.work.house, (house, run) => desk.edit({ house }, run), { fault, wholeDeal: false }),
    fold(
      "Type or paste the position",
      unread || (fault && fault.field in NO_CARDS && fault.field !== "hand" && !uses.includes(fault.field)),
      field.text("hand", "Hand"),
      offered("table") && field.text("table", "Table, with | between melds"),
      html`<div class="row top">
        ${offered("indicator") && field.text("indicator", "Indicator")}
        ${offered("wild") && field.text("wild", "Wild rank")} ${offered("upcard") && field.text("upcard", "Upcard")}
        ${offered("firstUpcard") && field.text("firstUpcard", "First upcard")} ${field.text("seen", "Seen to go")}
      </div>`,
    ),
  ];
}

/** @param {{desk: Desk<Field>, variant: string}} props */
function Page({ desk, variant: preset }) {
  const { work } = desk;
  const rules = rulesOf(preset, work.house);
  const { answer: reading, game, groups } = useReading(preset, rules, work);
  const { best, next, badMelds } = useSolving(rules, work, game?.uses);
  const [dealing, deal] = useErrand(desk);
  // The position in which the person has drawn, and has yet to say what.
  const [drawnIn, setDrawnIn] = useState(/** @type {object | undefined} */ (undefined));
  const arranging = useArranging(
    groups,
    game ?? { deck: [], wilds: [] },
    (texts) => desk.edit(texts),
    (field, name) => desk.edit({ [field]: `${work[field]} ${name}` }),
  );
  const walking = useNarrow() && Number(work.step) >= 1 && Boolean(best.value?.steps.length);
  const scene = game && { work, groups, game };

  /** @param {NonNullable<Action["deed"]>} deed */
  function carryOut({ changes, aim, draws }) {
    desk.edit(changes);
    desk.show({ step: "" });
    arranging.aim({ field: aim, meld: 0 });
    setDrawnIn(draws ? desk.work : undefined);
  }

  /** @param {Best} answer */
  function verdict(answer) {
    if (!scene) return undefined;
    /** @type {Action} */
    const { text, detail, deed } =
      drawnIn === work ? { text: `Tap the ${scene.game.noun} that you drew.` } : actionOf(answer, scene);
    const beforeDraw = scene.game.uses.includes("upcard") && !answer.solved.discard;
    const steps = () => {
      desk.show({ step: "1" });
      reveal(".walk");
    };
    return html`<div class="verdict">
      <p role="status"><strong>${text}</strong> ${detail}</p>
      ${answer.solved.steps.length > 1 && !(Number(work.step) >= 1) && !(beforeDraw && deed) && button("Steps", steps)}
      ${deed && primary(deed.label, () => carryOut(deed))}
    </div>`;
  }

  const fault = best.fault ?? next.fault;
  const unread = reading.state === "current" && HOLDERS.some((field) => !groups[field]);
  const editor = panel(
    "Your position",
    row(
      select({ id: "rules", label: "Game", value: preset, set: goTo("rummy", "rules") }, TITLES),
      button("New game", () =>
        carryOut({ label: "", changes: { ...NO_CARDS, opened: String(!game?.uses.includes("opened")) }, aim: "hand" }),
      ),
    ),
    game && position({ desk, game, groups, arranging, fault, badMelds }),
    (!game || (reading.fault && !best.fault)) && pending(reading),
    note(
      `Tap a ${game?.noun ?? "tile"} to pick it. Then tap where it goes, or one in the deck to add beside it. Or drag.`,
    ),
    row(
      undoButtons(desk),
      button("Deal me a hand", () =>
        deal(async (run) => ({ ...NO_CARDS, ...(await run.ask("rummy.deal", { rules, seed: newSeed() })) })),
      ),
    ),
    pending(dealing),
    settings(desk, preset, game?.uses ?? [], fault, unread),
  );
  const show = (/** @type {string} */ step) => desk.show({ step });
  const play = html`<div class="stack">
    ${game &&
    best.state !== "failed" &&
    panel(
      "The play",
      answered(best, (value) => groups.table && walk(value, groups.table, game, work.step, show), true),
    )}
    ${scene &&
    !best.fault &&
    !walking &&
    panel(
      "What next",
      answered(next, (advised) => advice(advised, scene, carryOut)),
    )}
  </div>`;
  // With an upcard, it is the advice that tells whether to take it.
  const solved = best.value;
  const now =
    solved && best.state === "current" && work.upcard.trim()
      ? answered(next, (advised) => verdict({ solved, advised }))
      : answered(best, (value) => verdict({ solved: value }));
  return stack(bar("What to do", now), columns(!walking && editor, play));
}

/** @type {import("../kit/router.js").View<Field>} */
export const rummy = {
  title: "Rummy",
  variants: { field: "rules", all: Object.keys(TITLES) },
  blank: BLANK,
  example: (game) => EXAMPLES[game] ?? {},
  resets: () => ({ step: "" }),
  Page,
};
