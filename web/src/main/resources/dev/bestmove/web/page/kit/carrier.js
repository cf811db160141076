// Carries a request to the server, and its reply back. The static site has another module in this place.

const BUSY_TRIES = 4;

/**
 * @param {string} op
 * @param {string} body
 * @param {AbortSignal} signal the server stops a search when its client leaves
 * @returns {Promise<string>} the reply's JSON, which may be an error object
 */
export async function carry(op, body, signal) {
  // The page reads errors from the reply; as error statuses, the browser would log each typo.
  const headers = { "Content-Type": "application/json", "Bestmove-Errors": "in-reply" };
  for (let attempt = 1; ; attempt++) {
    const text = await (await fetch(`api/v1/${op}`, { method: "POST", headers, body, signal })).text();
    if (attempt === BUSY_TRIES || !text.startsWith('{"error":{"kind":"busy"')) return text;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

export const NO_REPLY = "the server did not answer. Is bestmove serve still running?";
