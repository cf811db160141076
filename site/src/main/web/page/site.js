// What only the static site does: it says if it cannot run, keeps itself for use offline, and tells of a new version.
import { UNSUPPORTED } from "./engine/reply.js";
import { notify } from "./kit/news.js";
import { sentence } from "./kit/words.js";

const ADVICE = "Use Chrome or Edge 137, Firefox 135, Safari or iOS 18.4, or a later one, with WebAssembly switched on.";

const WORKER = new URL("offline.js", location.href).href;

/** Until this site's service worker takes over, the page may be under that of an app in a folder above. */
function ownWorker() {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === WORKER ? controller : undefined;
}

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  /** The service worker answers whether this page is of its own version. */
  const greet = () => ownWorker()?.postMessage(import.meta.url);
  workers.onmessage = (/** @type {MessageEvent<boolean>} */ { source, data: isCurrent }) => {
    if (source === ownWorker() && !isCurrent)
      notify("version", "A new version of bestmove is ready. Reload to use it; your work is kept.");
  };
  workers.addEventListener("controllerchange", greet);
  greet();
  const registration = await workers.register(WORKER, { updateViaCache: "none" });
  // An app on a home screen may go for weeks without a reload.
  document.addEventListener("visibilitychange", () => void registration.update().catch(() => {}));
  const first = registration.active ? null : registration.installing;
  first?.addEventListener("statechange", () => first.state === "redundant" && !registration.active && notKept());
}

const notKept = () => notify("offline", "bestmove could not be kept on this device, so it will need the network.");

if (UNSUPPORTED) notify("browser", `${sentence(UNSUPPORTED)} ${ADVICE}`);
// Browsers have no service workers for plain HTTP, but for localhost.
else if (navigator.serviceWorker) keepOffline(navigator.serviceWorker).catch(() => ownWorker() || notKept());
