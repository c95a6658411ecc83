// Plays the game's mixer through Web Audio, for `src/view/sound/speaker/browser.rs`.
//
// Samples are scheduled a little ahead of the clock. After a stall the stream starts again from the present, and stays
// further ahead for a while, so it neither lags for good nor keeps breaking up on a slow device.

/** How far ahead it keeps, in seconds: at least, and at most. */
const LEAD = { least: 0.024, most: 0.2 };
/** A stall multiplies the lead by the first, and each second without one by the second. */
const [GROWTH, DECAY] = [1.5, 0.9];
const MILLISECONDS_BETWEEN_TOP_UPS = 4;
const SMALLEST_BLOCK = 256;

/**
 * @param {number} sampleRate
 * @param {(count: number) => Float32Array<ArrayBuffer>} mix Gives the next samples.
 */
export function play(sampleRate, mix) {
  if (!window.AudioContext) return;
  const context = new AudioContext({ sampleRate, latencyHint: "interactive" });
  /** The number of the next sample to schedule, by the context's clock. */
  let [next, lead, hasFailed] = [0, LEAD.least, false];

  function topUp() {
    if (context.state !== "running" || hasFailed) return;
    const now = Math.ceil(context.currentTime * sampleRate);
    if (next < now) {
      lead = next > 0 ? Math.min(lead * GROWTH, LEAD.most) : lead;
      next = now + SMALLEST_BLOCK;
    }
    const count = now + Math.round(lead * sampleRate) - next;
    if (count < SMALLEST_BLOCK) return;
    const buffer = new AudioBuffer({ length: count, sampleRate });
    buffer.copyToChannel(mix(count), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(next / sampleRate);
    next += count;
    lead = Math.max(lead * DECAY ** (count / sampleRate), LEAD.least);
  }
  setInterval(topUp, MILLISECONDS_BETWEEN_TOP_UPS);

  // A browser refuses to start sound before a gesture, so each one asks again.
  const follow = () => void (document.hidden || hasFailed ? context.suspend() : context.resume()).catch(() => {});
  for (const gesture of ["keydown", "pointerup", "touchend"]) window.addEventListener(gesture, follow, { capture: true });
  document.addEventListener("visibilitychange", follow);
  window.addEventListener("plumberfailed", () => ((hasFailed = true), follow()));
}
