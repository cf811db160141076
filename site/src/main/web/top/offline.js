// The service worker, which keeps one whole version of the site. The build puts VERSION and FILES above this.

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = keeper.registration.scope;
/** Other folders of this host may have sites of their own. */
const PREFIX = `bestmove ${HOME} `;
const CACHE = PREFIX + VERSION;

/**
 * The page as the host sends it, headers included; nothing if the address has another page or another version. Some hosts
 * add to HTML, so it has no checksum.
 * @param {string} address
 */
async function fetchPage(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !(await response.clone().text()).includes(`"${VERSION}/`)) return undefined;
  // Some hosts redirect index.html to its folder, and a browser will not open a redirected response from a cache.
  return new Response(await response.blob(), { headers: response.headers });
}

/** All of it or nothing: a host that is halfway through an upload fails a check, and the old version stays. */
async function keep() {
  // The page has two addresses. A host may send other headers for each, and may have nothing at the folder's.
  const [index, home] = await Promise.all([fetchPage("index.html"), fetchPage(HOME).catch(() => undefined)]);
  if (!index) throw new Error("index.html is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(HOME, home ?? index.clone());
  await cache.put("index.html", index);
  await keeper.skipWaiting();
}

/** The caches of this site's other versions. All apps on a host share its caches, and the rest are theirs. */
const otherVersions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/**
 * @param {string} cacheName
 * @param {string} address
 */
const keptIn = (cacheName, address) => caches.match(address, { cacheName, ignoreVary: true });

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  // A tab that was opened before this version came still finds its own files, which are in a folder of their own.
  const kept =
    (await keptIn(CACHE, address)) ??
    (await Promise.all((await otherVersions()).map((name) => keptIn(name, address)))).find(Boolean);
  return kept ?? fetch(request);
}

/**
 * A page has opened. The older versions go once no tab can be using them.
 * @param {ExtendableMessageEvent} greeting has the address of the page's script
 */
async function greet({ data, source }) {
  const isCurrent = String(data).startsWith(`${HOME}${VERSION}/`);
  source?.postMessage(isCurrent);
  // Another app on this host may have cleared every cache but its own.
  if (isCurrent && !(await keptIn(CACHE, HOME))) await keep();
  const { installing, waiting } = keeper.registration;
  if (!isCurrent || installing || waiting || (await keeper.clients.matchAll()).length > 1) return;
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
}

keeper.addEventListener("install", (event) => event.waitUntil(keep()));
keeper.addEventListener("activate", (event) => event.waitUntil(keeper.clients.claim()));
keeper.addEventListener("message", (event) => event.waitUntil(greet(event)));
keeper.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) event.respondWith(answer(event.request));
});
