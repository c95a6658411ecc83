// Plays the web build with a keyboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, fragment, open, serve } from "./harness.mjs";

function overhear() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.audio = this;
    }
  };
  const copy = AudioBuffer.prototype.copyToChannel;
  AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
    window.loudest = samples.reduce((loudest, sample) => Math.max(loudest, sample), window.loudest ?? 0);
    return copy.call(this, samples, ...rest);
  };
}

test("keys lead from the title into 1-1 and move the hero", async (context) => {
  const { page, errors, logged, photograph, press, title, newGame, status, stored } = await open(context, { prepare: overhear });
  await title();
  await photograph("title");
  await newGame();
  await sleep(2000);
  const idle = await status();
  assert.ok(idle.tick > 10, "it runs with no key pressed");

  await page.keyboard.down("ArrowRight");
  await sleep(2000);
  await photograph("play");
  await page.keyboard.up("ArrowRight");
  assert.ok((await status()).x > idle.x + 8, "the hero moves");

  await page.waitForFunction(() => window.audio.state === "running" && window.loudest > 0.1);
  await page.evaluate(() => window.addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)));
  await page.keyboard.press("Space");
  assert.ok(await page.evaluate(() => window.prevented), "keys do not scroll the page");
  await page.setViewportSize({ width: 500, height: 420 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 500 && document.querySelector("canvas").height === 420);

  await press("Escape", "ArrowUp", "Enter");
  await logged(/screen: Title/);
  assert.match(await stored("replays/last.ron"), /id: "1-1"/);
  assert.deepEqual(errors, []);
});

/** Lets the test run the page's frames one at a time, each a sixtieth of a second after the last. */
function holdFrames() {
  const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
  let [waiting, time] = [[], undefined];
  window.requestAnimationFrame = (callback) => (time === undefined ? request(callback) : -waiting.push(callback));
  performance.now = () => time ?? now();
  window.hold = () => (time = now());
  /** Runs a frame, and gives the height of the hero's gold helmet in the picture that it drew. */
  window.frame = () => {
    time += 1000 / 60;
    waiting.splice(0).forEach((callback) => callback(time));
    const picture = new OffscreenCanvas(80, 80).getContext("2d");
    picture.drawImage(document.querySelector("canvas"), 0, -130);
    const { data } = picture.getImageData(0, 0, 80, 80);
    return Math.floor(data.findIndex((red, at) => at % 4 === 0 && red > 250 && Math.abs(data[at + 1] - 210) < 5 && data[at + 2] < 70) / 320);
  };
}

test("a key pressed before a frame begins changes the pixels of that frame", async (context) => {
  const { page, frames, title, newGame } = await open(context, { prepare: holdFrames, screen: { viewport: { width: 426, height: 240 } } });
  const frame = async () => (await sleep(100), page.evaluate(() => window.frame()));
  await title();
  await newGame();
  await frames(60);
  await page.evaluate(() => window.hold());
  let standing;
  for (let settling = 0; settling < 10; settling++) standing = await frame();
  assert.ok(standing > 0);
  await page.keyboard.down("KeyZ");
  let count = 1;
  while (count < 9 && (await frame()) > standing - 3) count++;
  assert.equal(count, 1);
});

test("a desktop save is imported, outlives a reload and is exported; a full storage says so", async (context) => {
  const { page, errors, logged, photograph, press } = await open(context);
  const sample = await readFile(`${ROOT}tests/samples/save-v1.ron`);
  const stored = () => page.evaluate(() => localStorage["super-plumber/saves/slot-1.ron"]);
  async function manageTheFirstSlot() {
    await logged(/screen: Title/);
    await sleep(2000);
    await press("Enter", "ArrowUp", "ArrowUp", "Enter", "Enter");
  }

  // Playwright takes over file dialogs only once someone listens for them.
  const choosing = page.waitForEvent("filechooser", { timeout: 0 });
  await manageTheFirstSlot();
  await press("Enter");
  await (await choosing).setFiles({ name: "save.ron", mimeType: "text/plain", buffer: sample });
  await logged(/notice: The file is imported/);

  await page.reload();
  await manageTheFirstSlot();
  const [download] = await Promise.all([page.waitForEvent("download"), press("Enter")]);
  assert.deepEqual(await readFile(await download.path()), sample);

  await page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
      try {
        localStorage.setItem(number, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  // A new game in the second slot.
  await press("Escape", "Escape", "ArrowDown", "Enter");
  await logged(/notice: Could not save: the browser's storage is full/);
  await photograph("full");
  assert.equal(await stored(), sample.toString());
  assert.deepEqual(errors, []);
});

test("a replay plays to the hash that the native build gave", async (context) => {
  const stored = await readFile(`${ROOT}assets/replays/1-1.replay.ron`, "utf8");
  const { errors, logged } = await open(context, { url: (await serve(context)).url + fragment("replay", stored) });
  const [, json] = await logged(/replay: (\{.*\})/);
  assert.equal(JSON.parse(json).hash, stored.match(/hash: "(\w+)"/)[1]);
  assert.deepEqual(errors, []);
});

test("without WebGL2 the page says so", async (context) => {
  const { page, photograph } = await open(context, { flags: ["--disable-webgl2"] });
  await page.getByText("needs WebGL2").waitFor();
  await sleep(3000);
  await photograph("no-webgl2");
  assert.ok(await page.getByText("needs WebGL2").isVisible());
});

test("the options go fullscreen and follow when it is left, and a lost graphics context is explained", async (context) => {
  const { page, logged, press, title, stored } = await open(context);
  await title();
  await press("ArrowUp", "Enter", ...Array(4).fill("ArrowUp"), "Enter");
  await logged(/options: Display/);
  await press("Enter");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.match(await stored("settings.ron"), /fullscreen: true/);
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() => localStorage["super-plumber/settings.ron"].includes("fullscreen: false"));

  await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("took the graphics away").waitFor();
  await page.getByRole("button", { name: "Reload" }).click();
  await title();
});
