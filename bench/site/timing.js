const WARM_UP_MILLIS = 2000;
const TIMED_MILLIS = 400;
const MIN_PASSES = 2;

/**
 * Warms up, then times whole passes through the requests, and returns the mean nanoseconds of a request.
 * @param {number} count the number of requests
 * @param {() => unknown} pass answers every request once
 */
export async function time(count, pass) {
  for (const end = performance.now() + WARM_UP_MILLIS; performance.now() < end; ) await pass();
  const start = performance.now();
  let passes = 0;
  for (; passes < MIN_PASSES || performance.now() < start + TIMED_MILLIS; passes++) await pass();
  return ((performance.now() - start) * 1e6) / passes / count;
}
