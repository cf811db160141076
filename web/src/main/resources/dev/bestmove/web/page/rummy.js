// The rummy view: entering a position.
import { channel } from "./api.js";
import { card } from "./cards.js";
import { button, div, el, newSeed, note, panel, show, titled } from "./dom.js";
import { grid } from "./grid.js";
import presets from "./presets.js";
import { advice } from "./rummy-advice.js";
import { play } from "./rummy-play.js";

const GAMES = titled(presets.rummy, {
  rummikub: "Rummikub",
  gin: "Gin rummy",
  okey: "Okey",
  indian: "Indian rummy",
  "gin-eaai": "Gin rummy, no big gin",
});
const BLANK = {
  hand: "",
  table: "",
  indicator: "",
  wild: "",
  seen: "",
  upcard: "",
  goal: "",
  opened: "true",
  keepJokers: "false",
};
const EXAMPLES = {
  rummikub: { hand: "r1 r2 b7 k7 b10 o12 k2 J", table: "r3 r4 r5 r6 r7 | k10 r10 o10 | o4 o5 o6 | b11 b12 b13" },
  gin: { hand: "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD" },
  "gin-eaai": { hand: "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD" },
  okey: { hand: "k6 J k7 k8 r12 r13 b1 b2 b3 b5 o9 b9 r9 o2 k11", indicator: "k5" },
  indian: { hand: "4H 5H 6H 9S 10S 7C KD KC KS 2D 3D QH 8C AS", wild: "7" },
  skale: { hand: "5P 2P 4H 3P J J J 5H 7H" },
};
const OPTIONAL = ["table", "opened", "indicator", "wild", "keepJokers", "upcard"];

export const title = "Rummy";
export const example = { rules: "rummikub", ...BLANK, ...EXAMPLES.rummikub };

/** The hand, the table and the deck as things to tap. */
function tray(form) {
  const box = div("stack");
  let target = "Hand";
  const add = (name) => {
    const { hand, table } = form.state;
    const changes =
      target === "Hand"
        ? { hand: `${hand} ${name}`.trim() }
        : { table: `${table}${target === "New meld" && table.trim() ? " |" : ""} ${name}`.trim() };
    if (target === "New meld") target = "Last meld";
    form.set(changes);
  };
  // The arrays change at once, so that a second tap need not wait for the server.
  const removable = (cards, changes) =>
    cards.map((name, i) =>
      card(name, {
        action: "Remove ",
        onclick: () => {
          cards.splice(i, 1);
          form.set(changes());
          draw();
        },
      }),
    );
  let read;
  function draw(latest = read) {
    read = latest;
    const hasTable = read.uses.includes("table");
    if (!hasTable) target = "Hand";
    const table = () => ({
      table: read.table
        .filter((cards) => cards.length)
        .map((cards) => cards.join(" "))
        .join(" | "),
    });
    const choose = (name) =>
      button(
        name,
        () => {
          target = name;
          draw();
        },
        { "aria-pressed": name === target },
      );
    show(
      box,
      hasTable &&
        div(
          "felt",
          read.table.length ? read.table.map((cards) => div("meld", removable(cards, table))) : "The table is empty.",
        ),
      div(
        "rack",
        read.hand.length ? removable(read.hand, () => ({ hand: read.hand.join(" ") })) : "Your hand is empty.",
      ),
      note(`Tap a ${read.noun} above to remove it, or one below to add it to${hasTable ? ":" : " your hand."}`),
      hasTable &&
        el(
          "div",
          { class: "row", role: "group", "aria-label": "Add to" },
          ["Hand", "New meld", "Last meld"].map(choose),
        ),
      grid("Deck", "palette", read.deck, (name) => card(name, { action: "Add ", onclick: () => add(name) })),
    );
  }
  return { box, draw };
}

export function build(form) {
  const { state } = form;
  const [reading, solving, advising, dealing] = [channel(), channel(), channel(120), channel()];
  const cards = tray(form);
  const best = div("stack");
  const next = div("stack");

  const deal = async () => {
    const dealt = await dealing("rummy.deal", { rules: state.rules, seed: newSeed() });
    if (form.report(dealt.error, "rules")) form.set({ ...BLANK, ...dealt });
  };

  form.watch(async () => {
    [solving, advising, dealing].forEach((line) => line.cancel());
    [best, next].forEach((box) => {
      box.classList.add("stale");
      box.inert = true;
    });
    const { rules, hand, table, indicator, wild, seen, upcard } = state;
    const read = await reading("rummy.read", { rules, hand, table });
    // While a typo stands, the cards on show no longer match the text, and a tap would overwrite it.
    cards.box.inert = !form.report(read.error, "rules");
    if (read.error) return;
    cards.draw(read);
    OPTIONAL.forEach((name) => form.reveal(name, read.uses.includes(name)));
    const request = {
      rules,
      hand,
      table,
      indicator,
      wild,
      seen,
      goal: state.goal || undefined,
      opened: form.on("opened"),
      keepJokers: form.on("keepJokers"),
    };
    const solved = await solving("rummy.solve", { ...request, lookAhead: true });
    if (!form.report(solved.error, "rules")) return;
    const carryOn = () =>
      form.set({
        hand: solved.left.join(" "),
        table: solved.melds.map((meld) => meld.join(" ")).join(" | "),
        opened: form.on("opened") || solved.laid > 0,
      });
    // Where melds stay in the hand, the turn is only its discard.
    const discard = () =>
      form.set({
        hand: [...solved.played, ...solved.left].join(" "),
        seen: `${seen} ${solved.discard}`.trim(),
        upcard: "",
      });
    const layOut = () => form.set({ hand: solved.left.join(" "), seen: `${seen} ${solved.played.join(" ")}`.trim() });
    const make = solved.discard ? discard : read.sharedTable ? carryOn : !read.uses.includes("upcard") && layOut;
    show(best, play(solved, read, solved.steps.length > 0 && make));
    best.inert = false;
    const advised = await advising("rummy.advise", { ...request, upcard });
    if (!form.report(advised.error, "rules")) return;
    show(next, advice(advised, read.noun));
    next.inert = false;
  });

  return div(
    "view",
    panel(
      "Your position",
      div(
        "row",
        form.select("rules", "Game", GAMES, (game) => ({ ...BLANK, ...EXAMPLES[game] })),
        form.select("goal", "Goal", { "": "Usual", cards: "Most cards", points: "Least penalty" }),
      ),
      div(
        "row",
        button("Deal me a hand", deal),
        form.undoButton(),
        button("Clear", () => form.set({ hand: "", table: "", seen: "", upcard: "" })),
      ),
      cards.box,
      form.text("hand", "Hand"),
      form.text("table", "Table, with | between melds"),
      div(
        "row top",
        form.text("indicator", "Indicator"),
        form.text("wild", "Wild rank"),
        form.text("upcard", "Upcard"),
        form.text("seen", "Cards seen to go"),
      ),
      div("row", form.check("opened", "I have opened"), form.check("keepJokers", "Keep my jokers")),
    ),
    div("stack", panel("The best play", best), panel("What next", next)),
  );
}
