// Why a level is hard: how much more often the bot wins without each obstacle or goal, or without each single cell.
import { useAnswer } from "../kit/answer.js";
import { button, note, row } from "../kit/controls.js";
import { closeDrawer, panelOrDrawer } from "../kit/drawer.js";
import { html, reveal, useState } from "../kit/html.js";
import { toJson } from "../kit/json.js";
import { answered, pending, queued } from "../kit/status.js";
import { capital, count, listed, percent } from "../kit/words.js";
import { badge } from "../match3/board.js";
import { same } from "../match3/drawing.js";
import { furtherNote } from "./difficulty.js";

/** @import { Marks } from "../match3/board.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Field } from "./view.js" */
/** @typedef {Reply<"match3.causes">} Causes */
/** @typedef {Causes["causes"][number]} Cause */

/** With these bots, and no more games times cells than this, the causes are found without being asked for. */
const QUICK_BOTS = ["random", "greedy"];
const MAX_UNASKED_EFFORT = 200_000;
/** A designer who is painting pauses for less than this, and so does not have to share the processor. */
const RESTING_MILLIS = 700;
const NAMED_CELLS = 3;

/**
 * A gain in percentage points, with its sign.
 * @param {number} gain
 */
const signed = (gain) => `${gain < 0 ? "−" : "+"}${Math.abs(100 * gain).toFixed(Math.abs(gain) < 0.0095 ? 1 : 0)}`;

/** @param {Causes} reply */
function ranking({ games, winRate, causes }) {
  if (games === 0) return undefined;
  const clear = causes.filter((cause) => cause.clear);
  const unclear = causes.filter((cause) => !cause.clear).map(({ text }) => text);
  const largest = Math.max(...clear.map(({ gain }) => Math.abs(gain)));
  /** @param {Cause} cause */
  const bar = ({ text, gain, winRate: rate }) =>
    html`<li class=${gain < 0 ? "harder" : ""}>
      <span>${capital(text)}</span>
      <span>wins ${percent(rate)} <strong>${signed(gain)}</strong></span>
      <span class="gauge" style=${{ width: `${(100 * Math.abs(gain)) / largest}%` }}></span>
    </li>`;
  const lead =
    clear[0]?.gain > 0
      ? `The level gets easiest ${clear[0].text}: the bot then wins ${percent(clear[0].winRate)} of games, not ${percent(winRate)}.`
      : "No single change makes this level clearly easier.";
  return [
    html`<p>${lead}</p>`,
    clear.length > 0 &&
      html`<ol class="causes" aria-label="Causes">
        ${clear.map(bar)}
      </ol>`,
    unclear.length > 0 && html`<p>It makes no clear difference to play ${listed(unclear, "or")}.</p>`,
    causes.length > 0 &&
      note(
        `Each change was tried alone, in ${count(games, "game")}. These are estimates, and +10 means 10 more wins in 100 games.`,
      ),
  ];
}

/** @param {Causes} reply */
function cellLegend({ games, cells = [] }) {
  if (games === 0) return "The cells could not be tried in the time.";
  if (cells.length === 0) return "No cell has anything on it to clear.";
  return cells.some((cell) => cell.clear)
    ? "Clearing a cell gives about that many more wins in 100 games."
    : `No single cell made a clear difference in ${count(games, "game")}.`;
}

/** @param {Causes} reply */
function cellSummary(reply) {
  const clear = (reply.cells ?? []).filter((cell) => cell.clear && cell.gain > 0).toSorted((a, b) => b.gain - a.gain);
  const named = clear
    .slice(0, NAMED_CELLS)
    .map(({ from = [], gain }) => `row ${from[0]}, column ${from[1]} (${signed(gain)})`);
  return [
    html`<p>${named.length > 0 ? `The cells that matter most: ${named.join("; ")}.` : cellLegend(reply)}</p>`,
    !reply.optimal && note(reply.note),
  ];
}

/**
 * @param {Desk<Field>} desk
 * @param {ReturnType<typeof import("./difficulty.js").useDifficulty>} difficulty
 * @param {Layout | undefined} layout
 */
export function useCauses(desk, { request, played, busy }, layout) {
  // Asking applies to the level and the bot as they are, so that an edit does not start another slow search.
  const key = toJson(request);
  const [askedFor, ask] = useState("");
  const [cellsAskedFor, askCells] = useState("");
  const effort = (request.games ?? 1000) * (layout?.rows.flat().length ?? 0);
  const quick = QUICK_BOTS.includes(request.bot) && effort <= MAX_UNASKED_EFFORT && played.state !== "short";
  const asked = askedFor === key;
  const measured = played.value !== undefined;
  const causes = useAnswer(
    asked || (quick && measured && !busy) ? request : undefined,
    (run) => run.search("match3.causes", request),
    asked ? 0 : RESTING_MILLIS,
    true,
  );
  const showsCells = cellsAskedFor === key;
  const cellRequest = { ...request, games: undefined, cells: true };
  /** @param {import("../kit/answer.js").Run} run */
  const tryCells = (run) => run.search("match3.causes", cellRequest);
  const cells = useAnswer(showsCells ? cellRequest : undefined, tryCells, 0, true);

  function showCells() {
    askCells(key);
    desk.show({ mode: "edit" });
    closeDrawer();
    reveal("#stage");
  }
  const hide = () => askCells("");
  const content =
    !measured && played.state === "current"
      ? note("Set a move limit first.")
      : played.fault
        ? note("This needs the level's win rate first.")
        : [
            asked || quick
              ? answered(!asked && busy ? queued(causes) : causes, (reply) => [
                  ranking(reply),
                  furtherNote(reply, played.value),
                ])
              : [
                  note("This plays the level again without each obstacle and goal, which may take a while."),
                  row(button("Find out why", () => ask(key))),
                ],
            row(showsCells ? button("Hide the cells' numbers", hide) : button("Show which cells matter", showCells)),
            answered(cells, cellSummary, true),
          ];

  return {
    panel: panelOrDrawer({ title: "Why is it hard?", label: "Why?" }, content),

    /** What to say below the board while the cells' gains are on it, or on their way. */
    legend: showsCells && [
      pending(cells),
      cells.value &&
        html`<div class="verdict">
          <p role="status">${cellLegend(cells.value)}</p>
          ${button("Hide", hide)}
        </div>`,
    ],

    /**
     * @param {Cell} cell
     * @returns {Marks | undefined}
     */
    gains(cell) {
      const gain = cells.value?.cells?.find(({ from, clear }) => clear && same(from, cell))?.gain;
      if (gain === undefined) return undefined;
      const badges = badge(`gain ${gain < 0 ? "harder" : ""}`, signed(gain));
      return { kind: "", told: `, ${signed(gain)} wins in 100 without it`, badges };
    },
  };
}
