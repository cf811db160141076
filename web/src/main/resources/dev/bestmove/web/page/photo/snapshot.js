// Turns the file from a camera into a picture of a handy size, and asks the engine to read it.
import { Fault, inputFault } from "../kit/ask.js";

/** @import { Run } from "../kit/answer.js" */

/** More pixels than this take longer, and are read no better. */
const MAX_PIXELS = 2.4e6;
const JPEG_QUALITY = 0.92;

/** @param {File} file */
async function pictureIn(file) {
  const decoded = await createImageBitmap(file).catch(() => {
    const message = /\.hei[cf]$/i.test(file.name)
      ? `this browser cannot open HEIC pictures such as ${file.name}; export it as JPEG`
      : `the file ${file.name} is not a picture that this browser can open; use a JPEG or PNG file`;
    throw new Fault({ kind: "invalid", message });
  });
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / decoded.width / decoded.height));
  const [width, height] = [decoded.width, decoded.height].map((side) => Math.ceil(side * scale));
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(decoded, 0, 0, width, height);
  decoded.close();
  return picture;
}

/**
 * Returns the picture and its reading. Throws a {@link Fault} if it shows no tiles.
 * @param {Run} run
 * @param {File} file
 * @param {Omit<Question<"rummy.scan">, "image">} request
 */
export async function scanned(run, file, request) {
  const picture = await pictureIn(file);
  const image = picture.toDataURL("image/jpeg", JPEG_QUALITY);
  const scan = await run.ask("rummy.scan", { ...request, image }).catch(inputFault);
  // The fault loses its field, because the page has no input that it could point at.
  if (scan instanceof Fault) throw new Fault({ kind: scan.kind, message: scan.message });
  if (scan.tiles.length === 0) throw new Fault({ kind: "invalid", message: scan.faults[0].reason });
  return { picture, scan };
}
