// Calls to the server.

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

async function post(op, request, signal) {
  try {
    for (let attempt = 1; ; attempt++) {
      // The page reads errors from the reply; as error statuses, the browser would log each typo.
      const headers = { "Content-Type": "application/json", "Bestmove-Errors": "in-reply" };
      const reply = await (
        await fetch(`api/v1/${op}`, { method: "POST", headers, body: JSON.stringify(request), signal })
      ).json();
      if (reply.error?.kind !== "busy" || attempt === 4) return reply;
      await pause(1000);
    }
  } catch {
    return { error: { message: "The server did not answer. Is bestmove serve still running?" } };
  }
}

/** A line of calls of which only the newest counts: a call that is overtaken or cancelled never returns. */
export function channel(waitMillis = 0) {
  let newest = new AbortController();
  const call = async (op, request) => {
    newest.abort();
    newest = new AbortController();
    const { signal } = newest;
    await pause(waitMillis);
    const reply = await post(op, request, signal);
    return signal.aborted ? new Promise(() => {}) : reply;
  };
  call.cancel = () => newest.abort();
  return call;
}
