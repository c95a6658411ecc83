// Trunk calls this while it fetches the game. It also does what only the page can do for the game.

/** Keys of the game that would scroll the page, leave it or open a search. */
const GAME_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Backspace", "F3"];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("bar"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/**
 * Covers the game with a message. The first one stays, because it is the cause of any others.
 * @param {string} text
 */
function giveUp(text) {
  if (!bar.hidden) message.textContent = text;
  bar.hidden = true;
  notice.hidden = false;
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
    if (GAME_KEYS.includes(event.code) && !event.altKey && !event.metaKey) event.preventDefault();
  });
  window.addEventListener("focus", () => canvas.focus());
}

export default function initializer() {
  return {
    onStart() {
      if (!document.createElement("canvas").getContext("webgl2")) {
        giveUp("Super Plumber needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.");
      }
      startSoundOnGestures();
      keepKeysInTheGame();
      canvas.addEventListener("webglcontextlost", () => giveUp("The browser took the graphics away. Reload the page to play again."));
    },
    /** @param {{current: number, total: number}} progress */
    onProgress({ current, total }) {
      if (total) bar.value = current / total;
    },
    onSuccess() {
      notice.hidden = !bar.hidden;
      canvas.focus();
    },
    /** @param {unknown} error */
    onFailure(error) {
      giveUp(`The game could not be loaded. Reload the page to try again. (${String(error)})`);
    },
  };
}
