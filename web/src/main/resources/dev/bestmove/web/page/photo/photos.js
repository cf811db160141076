// Takes photographs for the Rummy view, and keeps their readings. A reading is written straight into the position, so
// Undo works on it. The pictures stay in this tab's memory, and are never saved.
import { useErrand } from "../kit/answer.js";
import { button, row } from "../kit/controls.js";
import { openButton } from "../kit/files.js";
import { html, useRef, useState } from "../kit/html.js";
import { pending } from "../kit/status.js";
import { capital, count, range } from "../kit/words.js";
import { without } from "../rummy/cards.js";
import { photographed } from "../rummy/deeds.js";
import { asScanned, cast, fieldsIn, namesOf } from "./reading.js";
import { scanned } from "./snapshot.js";

/** @import { Field, Scene } from "../rummy/scene.js" */
/** @import { Reading } from "./reading.js" */
/** @typedef {ReturnType<typeof usePhotos>} Photos */

const MAX_PICTURES = 6;
/** On any other device, the camera buttons open a saved picture anyway. */
const HANDHELD = matchMedia("(pointer: coarse)");
const cameraIcon = () =>
  html`<svg viewBox="0 0 20 16" aria-hidden="true">
    <path d="M1 4h4l2-3h6l2 3h4v11H1z" />
    <circle cx="10" cy="9" r="3" />
  </svg>`;

/**
 * Each desk's readings with all their corrections, oldest first.
 * @type {WeakMap<Desk<Field>, Reading[]>}
 */
const histories = new WeakMap();

/**
 * @param {Desk<Field>} desk
 * @param {Reading} reading
 */
function keep(desk, reading) {
  const all = [...(histories.get(desk) ?? []), reading];
  const recent = [...new Set(all.map(({ picture }) => picture))].slice(-MAX_PICTURES);
  histories.set(
    desk,
    all.filter(({ picture }) => recent.includes(picture)),
  );
}

/**
 * @param {Scene} scene
 * @param {Reading["field"]} field
 * @param {Awaited<ReturnType<typeof scanned>>} photo
 * @param {Pick<Reading, "earlier" | "top">} before
 * @returns {Reading}
 */
function firstReading({ work, lays }, field, { picture, scan: { tiles, faults } }, { earlier, top }) {
  /** @type {Reading} */
  let reading = {
    field,
    mixed: lays && field === "table",
    picture,
    rows: range(tiles[tiles.length - 1].meld).map((i) => tiles.filter(({ meld }) => meld === i + 1)),
    gaps: faults.filter(({ reason }) => reason.startsWith("there is a gap")),
    areas: [],
    earlier,
    top,
    log: work.log,
  };
  for (const role of field === "seen" || reading.mixed ? /** @type {const} */ (["indicator", "upcard"]) : []) {
    const known = reading.rows
      .filter((row) => !reading.mixed || row.length === 1)
      .flat()
      .find((each) => !each.role && each.tile === work[role]);
    if (known) reading = cast(reading, known, role);
  }
  return reading;
}

/**
 * @param {Desk<Field>} desk
 * @param {Scene | undefined} scene
 * @param {Partial<Work<Field>>} example the position that a first visit shows
 */
export function usePhotos(desk, scene, example) {
  const [errand, start] = useErrand(desk);
  const [{ open }, setOpen] = useState({ open: "" });
  const editor = useRef({ open: false }).current;
  const [skipped, skip] = useState("");

  /**
   * The latest reading that the position still agrees with.
   * @param {Reading["field"]} field
   */
  const current = (field) =>
    histories.get(desk)?.findLast(
      (reading) =>
        reading.field === field &&
        // The melds of a mixed table stay of use after its top discard is taken.
        Object.entries(fieldsIn(reading)).every(
          ([name, text]) =>
            desk.work[/** @type {Field} */ (name)] === text ||
            (reading.mixed && name === "upcard" && reading.log !== desk.work.log),
        ),
    );
  /** @type {Reading["field"]} */
  const tableField = scene?.pile ? "seen" : "table";
  const [table, rack] = [current(tableField), current("hand")];
  const checking = [table, rack].find((reading) => reading?.field === open);
  const lastRack = histories.get(desk)?.findLast(({ field }) => field === "hand");

  /** @type {(field: Reading["field"], file: File) => void} */
  const take = (field, file) =>
    scene &&
    start(async (run) => {
      const photo = await scanned(run, file, { rules: scene.rules, rack: field !== "table" });
      // The example has nothing to do with the user's game, so the first photograph clears all of it.
      const isExample = desk.work.hand === example.hand;
      const { table: melds = [], seen = [], upcard = [] } = isExample ? {} : scene.groups;
      const lying = (scene.pile ? [...seen, ...upcard] : melds).flat().map(asScanned);
      const before = checking?.field === field ? checking : { earlier: lying, top: scene.top ?? "" };
      const reading = firstReading(scene, field, photo, before);
      keep(desk, reading);
      setOpen({ open: field });
      const cleared = Object.fromEntries(
        Object.keys(isExample ? example : {})
          .filter((name) => name !== "players")
          .map((name) => [name, ""]),
      );
      return { ...cleared, ...photographed(scene, fieldsIn(reading)) };
    });

  /**
   * @param {string} subject "table" or "rack"
   * @param {boolean} live whether to open the camera, and not the saved pictures
   * @param {Content} label
   */
  const picker = (subject, live, label) =>
    openButton(
      `${live ? "photo" : "saved"}-${subject}`,
      [live && cameraIcon(), label],
      (file) => take(subject === "table" ? tableField : "hand", file),
      { accept: "image/*", capture: live ? "environment" : undefined },
    );

  /** @param {boolean} live */
  const pickers = (live) =>
    ["table", "rack"].map((name) =>
      picker(
        name,
        live,
        live ? [html`<span class="unseen">Photograph </span>`, capital(name)] : `Saved ${name} picture`,
      ),
    );

  /** @type {(reading: Reading | undefined, name: string) => Content} */
  function reopen(reading, name) {
    const doubts = reading?.rows.flat().filter(({ doubt }) => doubt).length ?? 0;
    const label = `Check ${name} photo${doubts > 0 ? ` (${count(doubts, "doubt")})` : ""}`;
    return reading && button(label, () => setOpen({ open: reading.field }), { class: doubts > 0 ? "doubtful" : "" });
  }

  const readable = scene?.game.noun === "tile";
  const lastTable = histories.get(desk)?.findLast(({ field }) => field === "table");
  const { log } = desk.work;
  const outdated = lastTable && log !== lastTable.log && log.startsWith(lastTable.log) && log !== skipped;
  return {
    table,
    /** The rack's photograph stays of use after a tile is drawn. */
    rack:
      rack ??
      (lastRack && without(namesOf(lastRack.rows.flat()), scene?.hand ?? []).length === 0 ? lastRack : undefined),
    /** The reading that the user is checking, if any. */
    checking,
    /** Whether the player has moved since the table was photographed, and nothing has noted what the others did. */
    awaited: Boolean(outdated) && !scene?.tracks && !scene?.lays,
    skip: () => skip(log),
    /** Whether a phone shows the tiles that can be tapped, and not only the photographs. Done closes it. */
    editor,
    edit() {
      editor.open = true;
      setOpen({ open });
    },
    close() {
      editor.open = false;
      setOpen({ open: "" });
    },
    /** @param {Reading} reading */
    correct(reading) {
      keep(desk, reading);
      desk.edit(fieldsIn(reading));
      setOpen({ open });
    },
    picker,
    /** The camera buttons, the state of a reading that is under way, and the less used buttons. */
    cameras: readable && html`<div class="cameras">${pickers(true)}</div>`,
    status: pending(errand),
    others:
      readable &&
      (HANDHELD.matches || table || rack) &&
      row(!checking && [reopen(table, "table"), reopen(rack, "rack")], HANDHELD.matches && pickers(false)),
  };
}
