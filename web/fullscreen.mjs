// Fullscreen, for `src/platform/window.rs`. A browser allows it only soon after a gesture, so the wish is kept until one comes.

let isWanted = false;

function oblige() {
  if (isWanted && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
    // The whole page, and not the canvas, so that the canvas is resized the usual way.
    document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => (isWanted = false));
  } else if (!isWanted && document.fullscreenElement) {
    void document.exitFullscreen();
  }
}

for (const gesture of ["keyup", "pointerup"]) window.addEventListener(gesture, oblige, { capture: true });
document.addEventListener("fullscreenchange", () => (isWanted = Boolean(document.fullscreenElement)));

/** @param {boolean} wanted */
export function wantFullscreen(wanted) {
  isWanted = wanted;
  oblige();
}

/** False once the player has left it, or if the browser has no such thing. */
export function isFullscreenWanted() {
  return isWanted && Boolean(document.fullscreenEnabled);
}
