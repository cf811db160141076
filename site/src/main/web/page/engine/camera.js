// Reads the picture of a rummy.scan request, inside a Web Worker. The browser decodes it, and camera.wasm finds the
// tiles. That module is downloaded only when it is first needed.
import { isObject, parsed } from "../kit/json.js";
import { load } from "./teavm.js";

/** These two limits are those of PhotoFile.java. */
const MAX_MEGAPIXELS = 120;
const KEPT_PIXELS = 6e6;

/** @type {Awaited<ReturnType<typeof load>> | undefined} */
let camera;

async function download() {
  const response = await fetch(new URL("./camera.wasm", import.meta.url));
  return load(await response.arrayBuffer());
}

/** @param {string} image */
function bytesOf(image) {
  try {
    const text = atob(image.replace(/^data:[^,]*,/, ""));
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  } catch {
    return undefined;
  }
}

/**
 * Returns the scan or the refusal, as the text that ScanText.java reads. Returns undefined if camera.wasm cannot be
 * loaded.
 * @param {string} body the request, whose other fields the engine checks
 */
export async function scan(body) {
  const request = parsed(body);
  const bytes = bytesOf(isObject(request) && typeof request.image === "string" ? request.image : "");
  if (!bytes) return "invalid this is not Base64; expected the bytes of a JPEG or PNG file, not its name";
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!picture) return "invalid this is not a picture; expected a JPEG or PNG file";
  const pixels = picture.width * picture.height;
  if (pixels > MAX_MEGAPIXELS * 1e6)
    return `limit the picture has ${Math.floor(pixels / 1e6)} megapixels, and the limit is ${MAX_MEGAPIXELS}`;
  const step = Math.ceil(Math.sqrt(pixels / KEPT_PIXELS));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / step));
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  canvas.drawImage(picture, 0, 0, width, height);
  picture.close();
  camera ??= await download().catch(() => undefined);
  return camera?.exports.scan(
    new Int32Array(canvas.getImageData(0, 0, width, height).data.buffer),
    width,
    height,
    step,
  );
}
