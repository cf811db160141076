// The code that only the static site runs. It warns of an unsupported browser, registers the service worker for offline
// use, and announces a new version.
import { UNSUPPORTED } from "./engine/reply.js";
import { notify } from "./kit/news.js";
import { sentence } from "./kit/words.js";

const ADVICE = "Use Chrome or Edge 137, Firefox 135, Safari or iOS 18.4, or a later one, with WebAssembly switched on.";

const WORKER = new URL("offline.js", location.href).href;

/**
 * Returns this site's service worker if it controls the page. Before it takes over, the worker of another app in a
 * parent folder may be in control.
 */
function ownWorker() {
  const { controller } = navigator.serviceWorker;
  return controller?.scriptURL === WORKER ? controller : undefined;
}

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  /** Asks the service worker whether this page is the current version. */
  const greet = () => ownWorker()?.postMessage(import.meta.url);
  workers.onmessage = (/** @type {MessageEvent<boolean>} */ { source, data: isCurrent }) => {
    if (source === ownWorker() && !isCurrent)
      notify("version", "A new version of bestmove is ready. Reload to use it; your work is kept.");
  };
  workers.addEventListener("controllerchange", greet);
  greet();
  const registration = await workers.register(WORKER, { updateViaCache: "none" });
  // Check for updates here too, because an app on a home screen may go for weeks without a reload. A page that is being
  // unloaded also becomes hidden. WebKit never finishes a check that starts then, and all later checks wait behind it.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  const first = registration.active ? null : registration.installing;
  first?.addEventListener("statechange", () => first.state === "redundant" && !registration.active && notKept());
}

const notKept = () => notify("offline", "bestmove could not be kept on this device, so it will need the network.");

if (UNSUPPORTED) notify("browser", `${sentence(UNSUPPORTED)} ${ADVICE}`);
// Over plain HTTP, browsers offer service workers only on localhost.
else if (navigator.serviceWorker) keepOffline(navigator.serviceWorker).catch(() => ownWorker() || notKept());
