// The life cycle of the page: hidden, shown, closed, resized, out of graphics, or failed. `src/platform/life_cycle.rs` is the
// game's half. This is part of the page itself, so that it works even if nothing else could be fetched.

/* exported plumberPage */
const plumberPage = (() => {
  /** A download that has brought nothing for this many milliseconds is given up. */
  const PATIENCE = 30_000;
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [canvas, notice, bar, message, reload] = ["game", "notice", "bar", "message", "reload"].map(byId);
  let [hasStarted, hasFailed, wasHidden, isAwakeWanted] = [false, false, false, false];

  /**
   * Covers the game with a message. The first one stays, because it is the cause of any others.
   * @param {string} text
   */
  function giveUp(text) {
    if (!hasFailed) message.textContent = text;
    hasFailed = bar.hidden = true;
    notice.hidden = reload.hidden = false;
    reload.onclick = () => location.reload();
    reload.focus();
    window.dispatchEvent(new Event("plumberfailed"));
  }

  /** @param {unknown} cause */
  function reportFailure(cause) {
    console.error(cause);
    const advice = hasStarted ? "The game has stopped. Your progress is saved: reload to play on." : "The game could not be loaded. Reload the page to try again.";
    giveUp(`${advice} (${String(cause).slice(0, 300)})`);
  }

  let stall = 0;
  /** Says that the download has got further, or with true that it is over. */
  function noteProgress(isOver = false) {
    clearTimeout(stall);
    if (!isOver) stall = setTimeout(() => reportFailure("the download has stalled"), PATIENCE);
  }
  noteProgress();

  /** An error that has gone through the game leaves it broken. Once it runs, others, such as those of a browser's extensions, are no reason to stop. */
  const isFatal = (/** @type {unknown} */ error) => !hasStarted || error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""));
  window.addEventListener("error", (event) => isFatal(event.error) && reportFailure(event.message));
  document.addEventListener("error", (event) => event.target instanceof HTMLScriptElement && reportFailure("a file could not be fetched"), { capture: true });
  window.addEventListener("unhandledrejection", (event) => isFatal(event.reason) && reportFailure(event.reason));
  canvas.addEventListener("webglcontextlost", () => giveUp("The browser took the graphics away. Your progress is saved: reload to play on."));

  // A hidden page gets no frames, so the game is given one last frame by hand, in which to pause and store.
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  const [request, cancel] = [window.requestAnimationFrame.bind(window), window.cancelAnimationFrame.bind(window)];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && !hasFailed && callback(time));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => (waiting.delete(id), cancel(id));
  function hide() {
    wasHidden = true;
    for (const [id, callback] of hasFailed ? [] : [...waiting]) {
      window.cancelAnimationFrame(id);
      callback(performance.now());
    }
  }
  window.addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : keepAwake(isAwakeWanted)));
  window.addEventListener("focus", () => notice.hidden && !document.querySelector("dialog[open]") && canvas.focus());

  const graphics = document.createElement("canvas").getContext("webgl2");
  if (graphics) {
    const largest = Math.min(graphics.getParameter(graphics.MAX_TEXTURE_SIZE), graphics.getParameter(graphics.MAX_RENDERBUFFER_SIZE));
    /** Keeps the canvas within the largest picture that the device can draw. */
    const fit = () => document.body.style.setProperty("--largest", `${Math.floor(largest / devicePixelRatio) - 1}px`);
    window.addEventListener("resize", fit);
    fit();
  } else {
    giveUp("Super Plumber needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.");
  }

  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let wakeLock;
  /**
   * A browser drops the lock when the page is hidden, and may refuse it. The screen then sleeps as it would have.
   * @param {boolean} isWanted
   */
  function keepAwake(isWanted) {
    isAwakeWanted = isWanted;
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  let [isPersistent, hasAsked] = [true, false];
  const notePersistence = async (/** @type {Promise<boolean> | undefined} */ answer) => (isPersistent = Boolean(await answer?.catch(() => false)));
  void notePersistence(navigator.storage?.persisted?.());

  return {
    reportFailure,
    noteProgress,
    keepAwake,
    /** Uncovers the game. */
    start() {
      noteProgress(true);
      hasStarted = true;
      notice.hidden = !hasFailed;
      if (!hasFailed) canvas.focus();
    },
    /** Whether the page has been hidden since this was last asked. */
    takeHidden() {
      const answer = wasHidden;
      wasHidden = false;
      return answer;
    },
    isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    /** Asks the browser, once in a visit, not to erase the game's storage of its own accord. */
    askToPersist() {
      if (!isPersistent && !hasAsked) void notePersistence(navigator.storage?.persist?.());
      hasAsked = true;
    },
    isPersistenceRefused: () => !isPersistent,
  };
})();
