const WARM_UP_MILLIS = 3000;
const TIMED_MILLIS = 700;
const MIN_PASSES = 3;

/**
 * The mean nanoseconds of a request, in whole passes through them all, once the compiler has had its time.
 * @param {number} count of the requests
 * @param {() => unknown} pass
 */
export async function time(count, pass) {
  for (const end = performance.now() + WARM_UP_MILLIS; performance.now() < end; ) await pass();
  const start = performance.now();
  let passes = 0;
  for (; passes < MIN_PASSES || performance.now() < start + TIMED_MILLIS; passes++) await pass();
  return ((performance.now() - start) * 1e6) / passes / count;
}
