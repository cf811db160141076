// Advice on discards and draws.
import { card, meld } from "./cards.js";
import { count, div, el, note, percent } from "./dom.js";

const VERBS = { discard: "Discard", take: "Take the upcard, and discard", draw: "Draw blind" };

function choice({ action, card: name, expected, chance, helps, fromPairs, verdict }) {
  const helping = helps.map((help) => `${help.card} ${percent(help.chance)}`).join(", ");
  return el(
    "li",
    { class: "choice" },
    name && card(name),
    div(
      "",
      el("strong", {}, `${VERBS[action]} ${name ?? (action === "take" ? "nothing" : "")}`),
      verdict
        ? ` · ${verdict}`
        : ` · expected penalty ${expected.toFixed(2)}${fromPairs === undefined ? "" : ` · ${fromPairs} from all pairs`}`,
      helps.length > 0 && el("details", {}, el("summary", {}, `${percent(chance)} of draws help`), note(helping)),
    ),
  );
}

export function advice({ choices, unseen, optimal, win, verdict, note: caveat }, noun) {
  const late = caveat && note(caveat);
  if (win === "big-gin") return [note(`${verdict} Discard nothing.`)];
  if (choices.length === 0) return [optimal && note("No single draw would let you lay more."), late];
  if (choices[0].action !== "wait") {
    return [
      note(`Best first, judged over all ${count(unseen, `unseen ${noun}`)}.`),
      el("ol", { class: "list" }, choices.map(choice)),
      late,
    ];
  }
  const chance = choices.reduce((sum, option) => sum + option.chance, 0);
  return [
    note(`With the hand as it is, ${percent(chance)} of draws would let you lay more. The best come first:`),
    meld(choices.map((option) => option.card)),
    late,
  ];
}
