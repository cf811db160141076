// Unpacks and parses a BurrTools file. The engine converts its elements to a puzzle.
import { Fault } from "../kit/ask.js";

const MAX_UNPACKED_BYTES = 15 << 20;
/** No element that describes a puzzle lies deeper than this. */
const MAX_DEPTH = 6;

/**
 * The page's security policy treats any parsing of markup as a risk. This text is read only as XML, into a document
 * that runs nothing and is never shown.
 */
const AS_XML = globalThis.trustedTypes?.createPolicy("burrtools", { createHTML: (text) => text });

/** @param {File} file */
export const isBurrTools = (file) => /\.(xmpuzzle(\.gz)?|xml)$/i.test(file.name);

/**
 * @param {File} file
 * @returns {Promise<Question<"pieces.import">["elements"]>}
 */
export async function elementsOf(file) {
  const refusal = (/** @type {string} */ cause) =>
    new Fault({ kind: "invalid", message: `the file ${file.name} ${cause}` });
  const packed = String(new Uint8Array(await file.slice(0, 2).arrayBuffer())) === String([0x1f, 0x8b]);
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) out.terminate();
      else out.enqueue(chunk);
    },
  });
  const bytes = packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const text = await new Response(bytes.pipeThrough(limited)).text().catch(() => undefined);
  if (size > MAX_UNPACKED_BYTES) throw refusal("is too large for the page; use the command line");
  if (text === undefined) throw refusal("is damaged or cut short, so it cannot be unpacked");
  // Entities can be declared only in a document type, which BurrTools never writes.
  const xml = text.includes("<!DOCTYPE")
    ? undefined
    : new DOMParser().parseFromString(AS_XML?.createHTML(text) ?? text, "application/xml");
  if (!xml || xml.querySelector("parsererror")) throw refusal("is not the XML of a BurrTools file");

  /** @type {(element: Element, above: string[]) => Question<"pieces.import">["elements"]} */
  function listed(element, above) {
    const path = [...above, element.tagName];
    if (element.tagName === "solutions" || path.length > MAX_DEPTH) return [];
    const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    const own = {
      path: path.join("/"),
      attributes,
      text: element.tagName === "voxel" ? (element.textContent ?? "") : "",
    };
    return [own, ...[...element.children].flatMap((child) => listed(child, path))];
  }
  return listed(xml.documentElement, []);
}
