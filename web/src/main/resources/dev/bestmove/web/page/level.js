// The level view: edit a level, and see how hard it is.
import { channel } from "./api.js";
import { curveChart, scoreChart } from "./chart.js";
import { button, count, div, el, fold, headline, note, panel, percent, show } from "./dom.js";
import { boardCell, brushes, cells, grid, isPlain, painted, resized } from "./grid.js";

const JELLY = "Jelly";
const SEARCH_MILLIS = 4000;

export const title = "Levels";
export const example = {
  name: "Jelly pond",
  rules: "classic",
  board: "_ ? ? ? ? ? ? _\n" + "? ? ? ? ? ? ? ?\n".repeat(6) + "? ? @ @:2 @:2 @ ? ?",
  jelly:
    ". . . . . . . .\n".repeat(2) +
    ". . 1 1 1 1 . .\n. . 1 2 2 1 . .\n. . 1 1 1 1 . .\n" +
    ". . . . . . . .\n".repeat(3),
  colours: "6",
  weights: "",
  moves: "18",
  score: "",
  collect: "",
  allJelly: "true",
  allCrates: "true",
  more: "",
  bot: "greedy",
  games: "1000",
  wanted: "40",
};

const words = (text) => text.split(/[\s,;]+/).filter(Boolean);
const lines = (text) => text.split(/\r?\n/).filter((line) => line.trim());

/** Rules are a preset's name, or the JSON of a rules object that a file brought. */
function rulesOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The fields that have no control of their own, as JSON. What is not an object is left for the server to refuse. */
function moreOf(text) {
  const more = rulesOf(text.trim() || "{}");
  return more?.constructor === Object ? more : { "not valid JSON": text };
}

function toLevel(form) {
  const { name, rules, board, jelly, weights, collect } = form.state;
  const pieces = words(collect)
    .map((pair) => pair.split(":"))
    .map(([colour, n = "?"]) => [colour, form.number("", n)]);
  const { goals, ...more } = moreOf(form.state.more);
  return {
    format: 1,
    name,
    rules: rulesOf(rules),
    board: lines(board),
    jelly: /[^\s.]/.test(jelly) ? lines(jelly) : undefined,
    colours: form.number("colours"),
    weights: weights.trim() ? words(weights).map((weight) => form.number("", weight)) : undefined,
    moves: form.number("moves"),
    goals: {
      score: form.number("score"),
      collect: pieces.length ? Object.fromEntries(pieces) : undefined,
      jelly: form.on("allJelly"),
      crates: form.on("allCrates"),
      ...goals,
    },
    ...more,
  };
}

function fromLevel({ name, rules, board, jelly, colours, weights, moves, goals, spawners, exits, portals, stars }) {
  const { items, locks, moss, specials } = goals;
  const more = JSON.stringify({ spawners, exits, portals, stars, goals: { items, locks, moss, specials } });
  return {
    name: name ?? "",
    rules: typeof rules === "string" ? rules : rules ? JSON.stringify(rules) : "classic",
    board: [board].flat().join("\n"),
    jelly: [jelly ?? ""].flat().join("\n"),
    colours: colours ?? "",
    weights: weights?.join(" ") ?? "",
    moves,
    score: goals.score ?? "",
    collect: Object.entries(goals.collect ?? {})
      .map((pair) => pair.join(":"))
      .join(" "),
    allJelly: Boolean(goals.jelly),
    allCrates: Boolean(goals.crates),
    more: more === '{"goals":{}}' ? "" : more,
  };
}

function editor(form) {
  const brush = brushes(["?", ..."123456789", "_", "#", "@", "@:2", "@:3", "*", "?:l", "&", "$"], [JELLY]);
  const stage = div("stack");
  const layers = (rows) => cells(resized(cells(form.state.jelly), rows.length, rows[0].length, "."));
  const resize = (text, taller, wider) =>
    button(text, () => {
      const rows = cells(form.state.board);
      const size = [Math.max(1, rows.length + taller), Math.max(1, (rows[0]?.length ?? 0) + wider)];
      form.set({ board: resized(rows, ...size, "?"), jelly: resized(cells(form.state.jelly), ...size, ".") });
    });
  const controls = div(
    "stack",
    note("Pick a brush and tap cells. A ? is dealt at random in each game."),
    brush.box,
    div("row", resize("+ row", 1, 0), resize("− row", -1, 0), resize("+ column", 0, 1), resize("− column", 0, -1)),
  );
  form.watch(() => {
    const paintable = isPlain(form.state.board) && isPlain(form.state.jelly);
    controls.hidden = !paintable;
    if (!paintable)
      return show(stage, note("This drawing is not in the plain notation, so it is edited as text, below."));
    const rows = cells(form.state.board);
    const jelly = rows.length ? layers(rows) : [];
    show(
      stage,
      grid("Level", "board", rows, (value, y, x) => {
        const depth = Number(jelly[y][x]) || 0;
        const paint = () =>
          form.set(
            brush.value === JELLY
              ? { jelly: painted(jelly, y, x, ".12"[(depth + 1) % 3]) }
              : {
                  board: painted(rows, y, x, brush.value),
                  ...(depth && "_#".includes(brush.value) && { jelly: painted(jelly, y, x, ".") }),
                },
          );
        return boardCell(value, {
          place: `row ${y + 1}, column ${x + 1}, jelly ${depth}: `,
          classes: depth ? "jelly" : "",
          badge: depth > 0 && `j${depth}`,
          onclick: paint,
        });
      }),
    );
  }, ["board", "jelly"]);
  return [stage, controls, div("row", form.undoButton())];
}

function results(run, tuned, limit) {
  if (run.games === 0) return [headline("There is no win rate yet."), note(run.note)];
  const undone = run.undone.filter((goal) => goal.games > 0);
  return [
    headline(`The bot wins ${percent(run.winRate)} of games.`),
    note(
      `${percent(run.low)} to ${percent(run.high)}, with 95% confidence, from ${count(run.games, "game")}; ${count(run.shuffles, "shuffle")}.`,
    ),
    run.note && note(run.note),
    tuned?.games > 0 && curveChart(tuned.curve, limit),
    tuned &&
      el(
        "p",
        {},
        tuned.moves > 0
          ? `Nearest to the wanted rate: ${count(tuned.moves, "move")}, which wins ${percent(tuned.winRate)}.`
          : "There is no limit to recommend.",
      ),
    tuned?.note && note(tuned.note),
    run.scores.length > 0 && scoreChart(run.scores),
    div(
      "",
      undone.map((goal) =>
        note(`Left undone in ${count(goal.games, "game")}: ${goal.goal}, by ${goal.meanLeft.toFixed(1)} on average.`),
      ),
    ),
  ];
}

export function build(form) {
  const [measuring, opening] = [channel(200), channel()];
  const report = div("stack", note("Playing…"));

  const open = async (file) => {
    const opened = await opening("match3.level", { file });
    if (form.report(opened.error, "file")) form.set(fromLevel(opened.level));
  };
  const save = () => {
    const href = URL.createObjectURL(
      new Blob([`${JSON.stringify(toLevel(form), null, 2)}\n`], { type: "application/json" }),
    );
    el("a", { href, download: `${form.state.name.trim() || "level"}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  form.watch(async () => {
    report.classList.add("stale");
    const level = toLevel(form);
    const request = { level, bot: form.state.bot, games: form.number("games"), timeLimitMs: SEARCH_MILLIS };
    const run = await measuring("match3.simulate", request);
    if (!form.report(run.error, "goals")) return;
    show(report, results(run));
    const tuned = await measuring("match3.tune", { ...request, winRate: form.number("wanted") / 100 });
    const error =
      tuned.error?.field === "winRate" ? { field: "wanted", message: "Expected a number from 0 to 100." } : tuned.error;
    if (form.report(error, "goals")) show(report, results(run, tuned, level.moves));
  });

  return div(
    "view",
    panel(
      "The level",
      editor(form),
      div(
        "row top",
        form.numeric("moves", "Move limit"),
        form.numeric("colours", "Colours"),
        form.text("weights", "Weights", { placeholder: "all equal" }),
      ),
      div(
        "row top",
        form.numeric("score", "Goal: score"),
        form.text("collect", "Goal: colour:pieces", { placeholder: "3:20 4:15" }),
      ),
      div("row", form.check("allJelly", "Goal: all jelly"), form.check("allCrates", "Goal: all crates")),
      form.area("more", "Spawners, exits, portals, stars and other goals, as JSON", 2),
      form.errorLine("goals"),
      fold(
        "Name, rules and drawings as text",
        div("row top", form.text("name", "Name"), form.text("rules", "Rules")),
        form.area("board", "Board", 8),
        form.area("jelly", "Jelly", 8),
      ),
      div("row", form.file("file", "Open a level file", open), button("Save as a file", save)),
      form.errorLine("file"),
    ),
    panel(
      "How hard is it?",
      div(
        "row top",
        form.select("bot", "Bot", { random: "Random", greedy: "Greedy", lookahead: "Lookahead", expert: "Expert" }),
        form.numeric("games", "Games"),
        form.numeric("wanted", "Target %"),
      ),
      report,
    ),
  );
}
