// Trunk calls this while it fetches the game. It also does what only the page can do for the game.

/** Keys that the browser keeps. Any other may be bound, and must not scroll the page, leave it or open a search. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("bar"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));

/**
 * Covers the game with a message. The first one stays, because it is the cause of any others.
 * @param {string} text
 */
function giveUp(text) {
  if (!bar.hidden) message.textContent = text;
  bar.hidden = true;
  notice.hidden = reload.hidden = false;
  reload.onclick = () => location.reload();
  reload.focus();
}

/** A browser refuses to start audio before a gesture, and the engine asks only once. So gestures ask again. */
function startSoundOnGestures() {
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () {
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      window.addEventListener(gesture, () => void resume.call(this), { capture: true });
    }
    return resume.call(this);
  };
}

function keepKeysInTheGame() {
  window.addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.metaKey || (event.ctrlKey && /^(Key|Digit|Equal|Minus|Tab)/.test(event.code));
    const isTheEditors = (event.ctrlKey || event.metaKey) && /^[asoyz]$/i.test(event.key);
    if (notice.hidden && (isTheEditors || !isShortcut) && !BROWSER_KEYS.includes(event.code)) event.preventDefault();
  });
  // Ctrl and the wheel zoom the editor, not the page.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // A long press is a long jump, and the right button erases.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener("focus", () => canvas.focus());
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
    onStart() {
      if (!document.createElement("canvas").getContext("webgl2")) {
        giveUp("Super Plumber needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.");
      }
      startSoundOnGestures();
      keepKeysInTheGame();
      canvas.addEventListener("webglcontextlost", () => giveUp("The browser took the graphics away. Your progress is saved: reload to play on."));
    },
    /** @param {{current: number, total: number}} progress */
    onProgress({ current, total }) {
      if (total) bar.value = current / total;
    },
    onSuccess() {
      notice.hidden = !bar.hidden;
      canvas.focus();
      // It fails with no network, and where the browser allows no workers. The game needs neither.
      keepOffline().catch((error) => console.info(`Not stored for offline play: ${error}`));
    },
    /** @param {unknown} error */
    onFailure(error) {
      giveUp(`The game could not be loaded. Reload the page to try again. (${String(error)})`);
    },
  };
}
