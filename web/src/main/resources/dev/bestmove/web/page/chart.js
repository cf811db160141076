// Charts of a level's results.
import { el, percent, range, svg } from "./dom.js";

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [460, 46, 16, 14, 26];

const chart = (caption, height, ...parts) =>
  el(
    "figure",
    {},
    svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": caption }, parts),
    el("figcaption", {}, caption),
  );

const label = (x, y, text, anchor = "middle") => svg("text", { x, y, "text-anchor": anchor }, String(text));

export function curveChart(curve, limit) {
  const height = 240;
  const x = (moves) => LEFT + ((WIDTH - LEFT - RIGHT) * moves) / curve.length;
  const y = (rate) => TOP + (height - TOP - BOTTOM) * (1 - rate);
  const points = (rates, key) => rates.map((rate) => `${x(rate.moves)},${y(rate[key])}`).join(" ");
  const step = 5 * Math.ceil(curve.length / 40);
  const here = curve[limit - 1];
  return chart(
    "Win rate by move limit, with its 95% interval. The dot is this level's limit.",
    height,
    [0, 0.25, 0.5, 0.75, 1].map((rate) => [
      svg("line", { class: "rule", x1: LEFT, x2: WIDTH - RIGHT, y1: y(rate), y2: y(rate) }),
      label(LEFT - 6, y(rate) + 4, `${100 * rate}%`, "end"),
    ]),
    range(1 + Math.floor(curve.length / step)).map((i) => label(x(i * step), height - 6, i * step)),
    svg("polygon", { class: "band", points: `${points(curve, "high")} ${points(curve.toReversed(), "low")}` }),
    svg("polyline", { class: "curve", points: points(curve, "winRate") }),
    here &&
      svg("circle", { class: "pin", cx: x(limit), cy: y(here.winRate), r: 6 }, svg("title", {}, percent(here.winRate))),
  );
}

export function scoreChart(bins) {
  const height = 110;
  const most = Math.max(...bins.map((bin) => bin.games));
  const width = (WIDTH - LEFT - RIGHT) / bins.length;
  const bar = ({ from, to, games }, i) => {
    const tall = ((height - TOP - BOTTOM) * games) / most;
    return [
      svg(
        "rect",
        { class: "bar", x: LEFT + i * width, y: height - BOTTOM - tall, width: width - 2, height: tall },
        svg("title", {}, `${from} to ${to}: ${games} games`),
      ),
      i % 3 === 0 && label(LEFT + i * width, height - 6, from),
    ];
  };
  return chart("Games by final score.", height, label(LEFT - 6, TOP + 8, most, "end"), bins.map(bar));
}
