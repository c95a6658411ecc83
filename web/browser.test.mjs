// Plays the Trunk build in Chromium, served from a subfolder. Set SCREENSHOTS to a folder to keep pictures.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const FOLDER = "/games/plumber/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };

const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.replace(FOLDER, "") || "index.html";
  try {
    const body = await readFile(new URL(`../dist/${name}`, import.meta.url));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});

before(() => once(server.listen(0, "127.0.0.1"), "listening"));
after(() => server.close());

async function open(context, flags = []) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required", ...flags],
  });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  const [lines, errors] = [[], []];
  page.on("console", (line) => (line.type() === "error" || line.text().includes("ERROR") ? errors : lines).push(line.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(() => {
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
  });
  await page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}`);

  /** Waits for the next line of the log that matches. */
  async function logged(pattern) {
    for (let waited = 0; waited < 3000; waited++) {
      while (lines.length) {
        const match = lines.shift().match(pattern);
        if (match) return match;
      }
      await sleep(100);
    }
    assert.fail(`${pattern} was never logged. Errors: ${errors}`);
  }
  const photograph = (name) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  /** Presses keys, slowly enough for each to get a frame of its own. */
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      });
    }
  }
  return { page, errors, logged, photograph, press };
}

test("keys lead from the title into 1-1 and move the hero", async (context) => {
  const { page, errors, logged, photograph, press } = await open(context);
  async function status() {
    await page.keyboard.press("Escape");
    const [, json] = await logged(/paused: (\{.*\})/);
    await sleep(1000);
    await page.keyboard.press("Escape");
    return JSON.parse(json);
  }

  await logged(/screen: Title/);
  await sleep(2000);
  await photograph("title");
  await press("Enter", "Enter", "Escape");
  await logged(/screen: Map/);
  await photograph("map");
  await press("Enter");
  await logged(/screen: Play/);
  await sleep(3000);
  const idle = await status();
  assert.ok(idle.tick > 10, "it runs with no key pressed");

  await page.keyboard.down("ArrowRight");
  await sleep(3000);
  await photograph("play");
  await page.keyboard.up("ArrowRight");
  assert.ok((await status()).x > idle.x + 8, "the hero moves");

  await page.waitForFunction(() => window.audio.state === "running" && window.loudest > 0.1);
  await page.evaluate(() => window.addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)));
  await page.keyboard.press("Space");
  assert.ok(await page.evaluate(() => window.prevented), "keys do not scroll the page");
  await page.setViewportSize({ width: 500, height: 420 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 500 && document.querySelector("canvas").height === 420);

  await page.keyboard.press("Escape");
  await logged(/paused/);
  for (const key of ["ArrowUp", "Enter"]) {
    await sleep(1000);
    await page.keyboard.press(key);
  }
  await logged(/screen: Title/);
  assert.match(await page.evaluate(() => localStorage["super-plumber/replays/last.ron"]), /id: "1-1"/);
  assert.deepEqual(errors, []);
});

test("a desktop save is imported, outlives a reload and is exported; a full storage says so", async (context) => {
  const { page, errors, logged, photograph, press } = await open(context);
  const sample = await readFile(new URL("../tests/samples/save-v1.ron", import.meta.url));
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

test("the title's replay plays to the hash that the native build gave", async (context) => {
  const { errors, logged } = await open(context);
  const stored = await readFile(new URL("../assets/replays/1-1.replay.ron", import.meta.url), "utf8");
  const [, json] = await logged(/replay: (\{.*\})/);
  assert.equal(JSON.parse(json).hash, stored.match(/hash: "(\w+)"/)[1]);
  assert.deepEqual(errors, []);
});

test("without WebGL2 the page says so", async (context) => {
  const { page, photograph } = await open(context, ["--disable-webgl2"]);
  await page.getByText("needs WebGL2").waitFor();
  await sleep(3000);
  await photograph("no-webgl2");
  assert.ok(await page.getByText("needs WebGL2").isVisible());
});
