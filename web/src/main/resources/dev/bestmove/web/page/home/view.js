// The home screen. It says what bestmove does, and offers the jobs that a visitor may have come for.
import { drawer } from "../kit/drawer.js";
import { html } from "../kit/html.js";
import { linkTo } from "../kit/router.js";
import { PUZZLES } from "../pieces/examples.js";
import { TASKS } from "../contest/view.js";
import { GAMES } from "../rummy/house.js";
import { PICTURES } from "./pictures.js";

/**
 * @typedef {object} Job
 * @property {keyof typeof PICTURES} picture
 * @property {string} title
 * @property {string} detail
 * @property {Record<string, string>} link
 * @property {{question: string, field: string, options: Record<string, string>}} [choice] what to ask first
 */

/** @type {Job[]} */
const JOBS = [
  {
    picture: "camera",
    title: "Photograph my Rummikub table",
    detail: "See the best play marked on your own photographs.",
    link: { view: "rummy", rules: "rummikub", job: "photograph" },
  },
  {
    picture: "hand",
    title: "Help with my hand",
    detail: "Gin, Okey, Rummikub and more",
    link: { view: "rummy", job: "hand" },
    choice: { question: "Which game are you playing?", field: "rules", options: GAMES },
  },
  {
    picture: "game",
    title: "Play a game",
    detail: "Against the computer, with hints",
    link: { view: "play" },
    choice: { question: "Which game would you like?", field: "rules", options: GAMES },
  },
  {
    picture: "puzzle",
    title: "Solve my puzzle",
    detail: "Kanoodle, Soma, calendars and more",
    link: { view: "pieces" },
    choice: { question: "Which puzzle do you have?", field: "puzzle", options: PUZZLES },
  },
  {
    picture: "swap",
    title: "Find the best swap",
    detail: "On any match-3 board",
    link: { view: "match3" },
  },
  {
    picture: "level",
    title: "Design a level",
    detail: "See how hard a match-3 level is",
    link: { view: "level" },
  },
  {
    picture: "task",
    title: "Practise an olympiad task",
    detail: "Check your program’s answers",
    link: { view: "contest" },
    choice: { question: "Which task?", field: "task", options: TASKS },
  },
];

/** @param {Job} job */
function offer({ picture, title, detail, link, choice }) {
  const face = html`<span class="picture" aria-hidden="true">${PICTURES[picture]()}</span>
    <span><b>${title}</b> <small>${detail}</small></span>`;
  const attributes = { class: "job", "aria-label": `${title}. ${detail}` };
  if (!choice) return html`<a href=${linkTo(link)} ...${attributes}>${face}</a>`;
  const options = Object.entries(choice.options).map(
    ([value, text]) => html`<a href=${linkTo({ ...link, [choice.field]: value })}>${text}</a>`,
  );
  return drawer(
    { title: choice.question, label: face, attributes },
    html`<div class="choices">${options}</div>`,
  );
}

const Page = () =>
  html`<div class="home">
    <h2>bestmove finds the best move in tile and card games, and shows you why.</h2>
    <div class="jobs">${JOBS.map(offer)}</div>
    <p class="quiet">It needs no account. Your work is saved in this browser as you go.</p>
  </div>`;

/** @type {import("../kit/router.js").View<never>} */
export const home = { title: "Home", blank: {}, example: () => ({}), Page };
