// Trunk calls this while it fetches the game. It also keeps the browser from acting on the game's keys and touches.
/* global plumberPage */

/** Keys that the browser keeps. Any other may be bound, and must not scroll the page, leave it or open a search. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("bar"));

function keepKeysInTheGame() {
  window.addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.metaKey || (event.ctrlKey && /^(Key|Digit|Equal|Minus|Tab)/.test(event.code));
    const isTheEditors = (event.ctrlKey || event.metaKey) && /^[asoyz]$/i.test(event.key);
    if (notice.hidden && !document.querySelector("dialog[open]") && (isTheEditors || !isShortcut) && !BROWSER_KEYS.includes(event.code)) event.preventDefault();
  });
  // Ctrl and the wheel zoom the editor, not the page.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // A long press is a long jump, and the right button erases.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // On an iPhone, a tap and then a hold would bring up the magnifier.
  canvas.addEventListener("touchstart", (event) => (event.preventDefault(), canvas.focus()), { passive: false });
}

/** Stores the release for offline play. A newer one is fetched behind the game, and runs from the next visit. */
async function keepOffline() {
  // Only a sealed build has a name, so nothing is kept of one under development.
  if (!document.querySelector("meta[name=release]")?.getAttribute("content")) return;
  const registration = await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
  const handOver = () => registration.waiting?.postMessage("loaded");
  const watch = () => registration.installing?.addEventListener("statechange", handOver);
  registration.addEventListener("updatefound", watch);
  watch();
  handOver();
  await registration.update();
}

export default function initializer() {
  return {
    onStart: keepKeysInTheGame,
    /** @param {{current: number, total: number}} progress */
    onProgress({ current, total }) {
      if (total) bar.value = current / total;
      plumberPage.noteProgress(total > 0 && current >= total);
    },
    onSuccess() {
      plumberPage.start();
      // It fails with no network, and where the browser allows no workers. The game needs neither.
      keepOffline().catch((error) => console.info(`Not stored for offline play: ${error}`));
    },
    onFailure: plumberPage.reportFailure,
  };
}
