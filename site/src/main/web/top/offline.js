// The service worker, which keeps one whole version of the site. The build puts VERSION and FILES above this.

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = keeper.registration.scope;
/** Other folders of this host may have sites of their own. */
const PREFIX = `bestmove ${HOME} `;
const CACHE = PREFIX + VERSION;

/** All of it or nothing: a host that is halfway through an upload fails a check, and the old version stays. */
async function keep() {
  // Some hosts add to HTML, or redirect to its folder, so it has no checksum and is kept as a new response.
  const index = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!index.includes(`"${VERSION}/`)) throw new Error("index.html is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(HOME, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await keeper.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // A tab that was opened before this version came still finds its own files, which are in a folder of their own.
  const kept =
    (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(address, { ignoreVary: true }));
  return kept ?? fetch(request);
}

/**
 * A page has opened. The older versions go once no tab can be using them.
 * @param {ExtendableMessageEvent} greeting has the address of the page's script
 */
async function greet({ data, source }) {
  const isCurrent = String(data).startsWith(`${HOME}${VERSION}/`);
  source?.postMessage(isCurrent);
  const { installing, waiting } = keeper.registration;
  if (!isCurrent || installing || waiting || (await keeper.clients.matchAll()).length > 1) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

keeper.addEventListener("install", (event) => event.waitUntil(keep()));
keeper.addEventListener("activate", (event) => event.waitUntil(keeper.clients.claim()));
keeper.addEventListener("message", (event) => event.waitUntil(greet(event)));
keeper.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) event.respondWith(answer(event.request));
});
