// The transport under `bestmove serve`: it posts a request to the server, and returns the reply. The static site
// replaces this module with one that uses Web Workers.

const BUSY_TRIES = 4;

/**
 * @param {string} op
 * @param {string} body
 * @param {AbortSignal} signal the server stops a search when its client leaves
 * @returns {Promise<string>} the reply's JSON, which may be an error object
 */
export async function carry(op, body, signal) {
  // Ask for errors with status 200, since the browser would log an error status for every typo.
  const headers = { "Content-Type": "application/json", "Bestmove-Errors": "in-reply" };
  for (let attempt = 1; ; attempt++) {
    const text = await (await fetch(`api/v1/${op}`, { method: "POST", headers, body, signal })).text();
    if (attempt === BUSY_TRIES || !text.startsWith('{"error":{"kind":"busy"')) return text;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

export const NO_REPLY = "the server did not answer. Is bestmove serve still running?";
