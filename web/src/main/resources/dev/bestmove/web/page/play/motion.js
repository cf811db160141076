// Flies cards between the stock, the pile, the hands and the table, in the order in which they moved. The page already
// shows the new position, and can be used meanwhile.
import { html, prefersStillness, render, revealNow, useLayoutEffect, useRef } from "../kit/html.js";
import { card } from "../rummy/cards.js";

/** @import { Seated } from "./deal.js" */

const MOVE_MILLIS = 380;
/** At a large table the moves are quicker, so that all of them take no longer than this. */
const ROUND_MILLIS = 2200;

const STOCK = ".stock .card";
const PILE = ".pile .card:last-of-type";

/**
 * One card's way. It has no name if it is face down. If it `stays`, the page shows it at the place that it flies to.
 * @typedef {{name?: string, from?: Element | null, to?: Element | null, stays?: boolean}} Flight
 */

/** @param {string} selector */
const find = (selector) => document.querySelector(`.game ${selector}`);

/**
 * @param {Seated["told"][number]} move
 * @param {boolean} isLast whether no other move follows
 * @param {Element[]} marked the cards that are marked as new, and that no flight has claimed yet
 * @returns {Flight[]}
 */
function flightsOf({ seat, action, cards }, isLast, marked) {
  const hand = find(seat === 0 ? ".rack" : `[data-seat="${seat}"] .backs`);
  /** @type {(from: Element | null, name: string) => Flight} */
  function arrival(from, name) {
    const index = marked.findIndex((each) => each.getAttribute("data-card") === name);
    return index < 0 ? { name, from, to: hand } : { name, from, to: marked.splice(index, 1)[0], stays: true };
  }
  if (action === "lay") return seat === 0 ? [] : cards.map((name) => arrival(hand, name));
  if (action === "discard") return [{ name: cards[0], from: hand, to: find(PILE), stays: isLast }];
  if (action !== "draw" && action !== "take") return [];
  const from = find(action === "draw" ? STOCK : PILE);
  return seat === 0 ? cards.map((name) => arrival(from, name)) : [{ name: cards[0], from, to: hand }];
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}

/**
 * @param {Flight} flight
 * @param {number} delay
 * @param {number} duration
 */
function fly({ name, from, to, stays }, delay, duration) {
  if (!from || !to) return [];
  const ghost = Object.assign(document.createElement("div"), { className: "flying", ariaHidden: "true" });
  render(name ? card(name) : html`<span class="card back"></span>`, ghost);
  document.body.append(ghost);
  const way = [from, to].map((place) => ({ translate: middleOf(place), visibility: "visible" }));
  const flight = ghost.animate(way, { delay, duration, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
  return stays ? [flight, to.animate({ opacity: [0, 0] }, delay + duration)] : [flight];
}

/**
 * A hook that shows the moves which have been made since it last saw this deal.
 * @param {Seated | undefined} seated
 */
export function useMotion(seated) {
  const seen = useRef({ start: "", moves: 0 });
  useLayoutEffect(() => {
    if (!seated) return undefined;
    const { start, told } = seated;
    const moves = start === seen.current.start && !prefersStillness() ? told.slice(seen.current.moves) : [];
    seen.current = { start, moves: told.length };
    revealNow(".cloth .felt .latest");
    const marked = [...document.querySelectorAll(".game :is(.felt, .rack) .latest")];
    const steps = moves
      .map((move, i) => flightsOf(move, i === moves.length - 1, marked))
      .filter((all) => all.length > 0);
    const duration = Math.min(MOVE_MILLIS, ROUND_MILLIS / steps.length);
    const animations = steps.flatMap((all, i) => all.flatMap((flight) => fly(flight, i * duration, duration)));
    return () => animations.forEach((animation) => animation.finish());
  }, [seated?.start, seated?.told.length]);
}
