// The screen on which a user checks the reading of a photograph, and corrects it.
import { useReply } from "../kit/answer.js";
import { useBack } from "../kit/back.js";
import { bar, button, columns, note, panel, primary, row, stack, undoButton, verdict } from "../kit/controls.js";
import { byField, fieldsOf } from "../kit/fields.js";
import { h, html, useLayoutEffect, useState } from "../kit/html.js";
import { notify } from "../kit/news.js";
import { pending } from "../kit/status.js";
import { count, sentence } from "../kit/words.js";
import { JOKER, card, face } from "../rummy/cards.js";
import { caughtUp } from "../rummy/deeds.js";
import { palette } from "../rummy/palette.js";
import { closeUp, figure } from "./figure.js";
import {
  asScanned,
  cast,
  joined,
  leftOut,
  meldRows,
  named,
  namesOf,
  parted,
  pointOn,
  removed,
  tileAt,
  vanished,
} from "./reading.js";

/** @import { Fault } from "../kit/ask.js" */
/** @import { Answers } from "../rummy/asking.js" */
/** @import { Field, Scene } from "../rummy/scene.js" */
/** @import { Photos } from "./photos.js" */
/** @import { Reading, Tile } from "./reading.js" */
/** @typedef {{desk: Desk<Field>, scene: Scene, answers: Answers, photos: Photos, reading: Reading}} Props */
/** @typedef {PointerEvent & {currentTarget: HTMLElement}} Touch */

/** A pointer that moves further than this share of the picture's width is dragging, and not tapping. */
const DRAG = 0.03;
const MAX_NAMED = 8;

/**
 * The game's deck, with every colour that the camera can read. A misread colour may have pushed the right one out.
 * @param {Scene["game"]} game
 */
function everyColour({ deck, wilds }) {
  const lacking = [..."kbrog"].filter((colour) => !deck.some(([first]) => asScanned(first)[0] === colour));
  const added = lacking.map((colour) => deck[0].map((name) => colour + name.slice(1)));
  return { deck: [...deck, ...added], wilds };
}

/**
 * What is wrong with the melds of a table, each with its row.
 * @param {Reading} reading
 * @param {Reply<"rummy.check">["faults"]} badMelds
 */
function meldFaults(reading, badMelds) {
  return badMelds.map(({ meld, reason }) => {
    const tiles = meldRows(reading)[meld - 1] ?? [];
    const cards = namesOf(tiles).join(" ");
    const gap = reading.gaps.find((each) => each.cards === cards);
    return { tiles, text: `${cards} is not a meld: ${reason}. ${gap ? sentence(gap.reason) : ""}` };
  });
}

/**
 * The engine's objection to the position, if it may be this photograph's fault.
 * @param {Fault | undefined} fault
 * @param {Reading["field"]} field
 */
function refusalText(fault, field) {
  if (fault?.message.includes("too many"))
    return `${sentence(fault.message)} That counts the table and your rack. If you have laid tiles, photograph both again.`;
  return fault?.field === field && sentence(fault.message);
}

/** @param {string[]} names */
const vanishedText = (names) =>
  `${names.length > MAX_NAMED ? count(names.length, "tile") : names.join(" ")} ${names.length > 1 ? "were" : "was"} on the table before, but not in this reading. Unless this is a new game, look for a missed or misread tile.`;

/**
 * The buttons that act on the picked tile.
 * @param {Reading} reading
 * @param {Tile} tile
 * @param {(reading: Reading) => void} correct
 */
function tileActions(reading, tile, correct) {
  // Such a tile is left out anyway, and a phone has no room for a button that removes it.
  const alone = reading.mixed && !meldRows(reading).flat().includes(tile);
  const first = reading.rows.some((tiles) => tiles[0] === tile);
  /** @type {(role: Tile["role"], text: string) => Content} */
  const roleButton = (role, text) =>
    button(text, () => correct(cast(reading, tile, tile.role === role ? undefined : role)), {
      "aria-pressed": tile.role === role,
    });
  return [
    !alone && button("Remove", () => correct(removed(reading, tile))),
    reading.field === "table" &&
      (first
        ? button("Join to the left", () => correct(joined(reading, tile)), { disabled: reading.rows.length < 2 })
        : button("Split here", () => correct(parted(reading, tile)))),
    (reading.field === "seen" || alone) && [roleButton("indicator", "Indicator"), roleButton("upcard", "Upcard")],
  ];
}

/**
 * @param {Reading} reading
 * @param {Tile} tile
 * @param {(reading: Reading) => void} correct
 */
const doubtItem = (reading, tile, correct) =>
  html`<li class="doubt">
    ${closeUp(reading.picture, tile)}
    ${stack(
      html`<p>${tile.doubt}.</p>`,
      row(
        [tile.tile, tile.instead].map(
          (name) => name && button(`It is ${name}`, () => correct(named(reading, tile, name))),
        ),
        button("Leave it out", () => correct(removed(reading, tile))),
      ),
    )}
  </li>`;

/** @param {Props} props */
function Check({ desk, scene, answers, photos, reading }) {
  const { picture, rows, areas, field } = reading;
  const checked = useReply(
    "rummy.check",
    field === "table" ? { rules: scene.rules, table: desk.work.table, indicator: desk.work.indicator } : undefined,
  );
  const [chosen, choose] = useState(/** @type {Tile | undefined} */ (undefined));
  const [corners, setCorners] = useState(/** @type {number[][] | undefined} */ (undefined));
  const [zoomed, setZoomed] = useState(false);
  // This screen replaces the whole view, so it starts at the top, and so does the view that comes back.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => scrollTo(0, 0);
  }, [Boolean(photos.status)]);
  useBack(true, done);
  const tiles = rows.flat();
  const picked = chosen && (!chosen.tile || tiles.includes(chosen)) ? chosen : undefined;
  useBack(picked !== undefined || corners !== undefined, () => {
    choose(undefined);
    setCorners(undefined);
  });

  /** @param {Reading} corrected */
  function correct(corrected) {
    choose(undefined);
    setCorners(undefined);
    photos.correct(corrected);
  }

  /** @param {Touch} event */
  function pointOf({ currentTarget, clientX, clientY }) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top].map((at) => (at * picture.width) / width);
  }

  // An area is marked by dragging across it, or by tapping two opposite corners.
  const gestures = corners
    ? {
        "data-marking": true,
        onPointerDown: (/** @type {Touch} */ event) => setCorners([corners[0] ?? pointOf(event), pointOf(event)]),
        onPointerMove: (/** @type {Touch} */ event) => corners[0] && setCorners([corners[0], pointOf(event)]),
        onPointerUp(/** @type {Touch} */ event) {
          const [from, to] = [corners[0], pointOf(event)];
          if (from && Math.hypot(to[0] - from[0], to[1] - from[1]) > picture.width * DRAG)
            // Wait until the click that follows has passed, or it would pick a tile.
            setTimeout(() => correct(leftOut(reading, [from, to])), 50);
        },
      }
    : { onClick: (/** @type {Touch} */ event) => choose(tileAt(reading, pointOf(event))) };

  const faults = meldFaults(reading, checked.value?.faults ?? []);
  /** @param {Tile} tile */
  const mark = (tile) => ({
    tile,
    kind: [
      `suit-${face(tile.tile).colour}`,
      tile.doubt && "doubtful",
      faults.some((fault) => fault.tiles.includes(tile)) && "wrong",
      tile === picked && "picked",
    ]
      .filter(Boolean)
      .join(" "),
    text: tile.tile && [
      tile.tile.slice(1) || "★",
      tile.tile !== JOKER && html`<span class="shape">${face(tile.tile).mark}</span>`,
      tile.doubt && "?",
      tile.role && ` ${tile.role}`,
    ],
    attributes: {
      "aria-label": `${tile.tile}${tile.doubt ? ", doubtful" : ""}${tile.role ? `, ${tile.role}` : ""}`,
      "aria-pressed": tile === picked,
      onClick(/** @type {Event} */ event) {
        event.stopPropagation();
        if (!corners) choose(tile);
      },
    },
  });
  const shapes = [
    [...areas, ...(corners?.[0] ? [corners.flat()] : [])].map(
      ([x, y, toX, toY]) => html`<path class="area" d="M${x} ${y}H${toX}V${toY}H${x}Z" />`,
    ),
    field === "table" &&
      rows.map((each) => html`<polyline points=${each.map((t) => pointOn(t, 0.5, 0.8)).join(" ")} />`),
  ];
  const marks = [...tiles, ...(picked && !picked.tile ? [picked] : [])].map(mark);
  const doubts = tiles.filter(({ doubt }) => doubt);
  // In Okey 101, a wild tile can be won back.
  const lost = vanished(reading).filter((name) => !(reading.mixed && scene.game.wilds.map(asScanned).includes(name)));
  const errors = [
    ...faults.map(({ text }) => text),
    faults.length === 0 && refusalText(answers.refusal?.fault, field),
    lost.length > 0 && vanishedText(lost),
  ].filter(Boolean);
  const problems = doubts.length + errors.length;
  const name = field === "hand" ? "rack" : "table";

  function advice() {
    if (corners)
      return corners[0] ? "Now mark the opposite corner." : "Drag across the area, or tap two of its corners.";
    if (picked) return `Tap the ${picked.tile ? "right" : "missing"} tile in the deck.`;
    return problems > 0 ? `Check ${count(problems, "thing")} in the list.` : "Tap any mistake.";
  }

  function done() {
    const changes = field === "hand" ? {} : caughtUp(scene, desk.work.upcard !== reading.top);
    if (changes.track)
      notify("link", "The photograph does not tell who laid what, so the others’ turns are no longer noted.");
    desk.edit(changes);
    photos.close();
  }

  return stack(
    bar("What to do", verdict(`Read ${count(tiles.length, "tile")} on the ${name}.`, advice(), primary("Done", done))),
    photos.status,
    columns(
      panel(
        `Your ${name}`,
        html`<div class="viewer ${zoomed ? "zoomed" : ""}" data-roving>
          ${figure(picture, { label: `The photograph of the ${name}`, marks, shapes, attributes: gestures })}
        </div>`,
        row(
          button("Zoom", () => setZoomed(!zoomed), { "aria-pressed": zoomed }),
          button("Leave out an area", () => (choose(undefined), setCorners(corners ? undefined : [])), {
            "aria-pressed": corners !== undefined,
          }),
          undoButton(desk),
        ),
      ),
      panel(
        problems > 0 ? "To check" : "Corrections",
        picked && [
          html`<div class="doubt">
            ${closeUp(picture, picked)} ${picked.tile && ["was read as", card(picked.tile)]}
          </div>`,
          palette({
            pack: everyColour(scene.game),
            near: picked.tile && picked.tile !== JOKER ? [picked.tile] : [],
            bar: [picked.tile && tileActions(reading, picked, correct), button("Cancel", () => choose(undefined))],
            undo: undefined,
            verb: picked.tile ? "Change to" : "Add",
            add: (tile) => correct(named(reading, picked, tile)),
            attributes: () => ({}),
          }),
        ],
        problems > 0 &&
          html`<ul class="doubts">
            ${doubts.map((tile) => doubtItem(reading, tile, correct))}
            ${errors.map((text) => html`<li class="error">${text}</li>`)}
          </ul>`,
        note("Tap a tile in the photograph to change or remove it. Tap a tile that has no label to add it."),
        field === "seen" && note("These tiles count as discarded. Tap the indicator or the upcard to mark it as that."),
        reading.mixed && note("A tile that lies alone is left out. Tap it to mark it as the indicator or the upcard."),
        !scene.lays &&
          scene.game.uses.includes("opened") &&
          fieldsOf(desk, byField(undefined)).check("opened", "I have opened"),
        photos.cameras,
        photos.others,
        !checked.fault?.inInput && pending(checked),
      ),
    ),
  );
}

/**
 * @param {Props} props
 */
export const check = (props) => h(Check, { key: props.reading.picture, ...props });
