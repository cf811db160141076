// Begins the Rummy view with the job that the visitor chose on the home screen.
import { useLayoutEffect, useRef, useState } from "../kit/html.js";
import { photoStart } from "../photo/start.js";
import presets from "../presets.js";
import { NO_DEAL } from "./scene.js";

/** @import { Photos } from "../photo/photos.js" */
/** @import { Field } from "./scene.js" */

/**
 * A hook for the job that the visitor chose on the home screen. It clears the example, which is not their game. For the
 * camera, it returns the screen that asks for the next photograph, until both are taken.
 * @param {Desk<Field>} desk
 * @param {string} preset
 * @param {string | undefined} job
 * @param {Photos} photos
 */
export function useJob(desk, preset, job, photos) {
  const [wanted, setWanted] = useState(job === "photograph" ? ["table", "rack"] : []);
  const done = useRef(false);
  useLayoutEffect(() => {
    if (job && !desk.used) desk.edit({ ...NO_DEAL, awaits: presets.rummy[preset].laysDown ? "join" : "" });
  }, []);
  const subject = /** @type {const} */ (["table", "rack"]).find((each) => wanted.includes(each) && !photos[each]);
  // A play outdates the photographs, and must not bring this screen back.
  done.current ||= !subject;
  function noTable() {
    desk.edit({ table: "", opened: "false" });
    setWanted(["rack"]);
  }
  return subject && !done.current && photoStart(subject, photos, { noTable, leave: () => setWanted([]) });
}
