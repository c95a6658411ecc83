// The page away from the happy path: cut downloads, dense screens, failures, frames, stalls, double clicks and closing.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, fragment, open, serve } from "./harness.mjs";

const SAVE = await readFile(`${ROOT}tests/samples/save-v1.ron`, "utf8");

for (const [what, ending, answer] of [
  ["cut half-way", ".wasm", ({ body, response }) => response.writeHead(200, { "content-length": body.length, "content-type": "application/wasm" }).write(body.subarray(0, 1 << 20), () => response.destroy())],
  ["missing a script", "exchange.mjs", ({ response }) => response.writeHead(404).end()],
]) {
  test(`a download that is ${what} ends in a message, and Reload starts the game`, async (context) => {
    const host = await serve(context);
    host.intercept = (asked) => asked.name.endsWith(ending) && (answer(asked), true);
    const { page, title } = await open(context, { url: host.url });
    await page.getByText("could not be loaded").waitFor({ timeout: 10_000 });
    host.intercept = undefined;
    await page.getByRole("button", { name: "Reload" }).click();
    await title();
  });
}

/** Makes the device's largest picture 4096 pixels each way. */
function limitTextures() {
  const getParameter = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return [this.MAX_TEXTURE_SIZE, this.MAX_RENDERBUFFER_SIZE].includes(name) ? 4096 : getParameter.call(this, name);
  };
}

for (const [width, height] of [[412, 915], [1400, 300]]) {
  test(`a screen of ${width} by ${height} at a pixel ratio of 3.5, whose largest texture is 4096, gets the title`, async (context) => {
    const screen = { viewport: { width, height }, deviceScaleFactor: 3.5 };
    const { page, errors, logged, menu } = await open(context, { screen, flags: ["--force-device-scale-factor=3.5"], prepare: limitTextures });
    await logged(/screen: Title/);
    await menu("Start");
    assert.ok(await page.evaluate(() => document.querySelector("canvas").width <= 4096 && document.getElementById("notice").hidden));
    assert.deepEqual(errors, []);
  });
}

for (const [what, sabotage] of [
  ["a panic", () => void (window.requestAnimationFrame = () => null.id)],
  ["an exception within a frame", () => void (WebGL2RenderingContext.prototype.viewport = () => null.size)],
  ["a render error", () => (WebGL2RenderingContext.prototype.createTexture = () => null)],
]) {
  test(`${what} ends in a message and Reload`, async (context) => {
    const { page, title, photograph } = await open(context);
    await title();
    await page.evaluate(sabotage);
    await page.keyboard.press("KeyZ");
    await page.getByText("The game has stopped").waitFor();
    await photograph("stopped");
    await page.getByRole("button", { name: "Reload" }).click();
    await page.locator("#notice").waitFor({ state: "hidden" });
  });
}

test("a frame that is denied the clipboard shows the whole link, which plays", async (context) => {
  const [host, portal] = [await serve(context), await serve(context)];
  const replay = await readFile(`${ROOT}tests/samples/replays/replay-v2.ron`, "utf8");
  const frame = `<iframe src="${host.url}${fragment("replay", replay)}" width="600" height="340" allow="clipboard-write 'none'"></iframe>`;
  portal.intercept = ({ response }) => response.writeHead(200, { "content-type": "text/html" }).end(frame);
  const { page, logged, frames, photograph } = await open(context, { url: portal.url });
  await logged(/screen: Watch/);
  await page.frameLocator("iframe").locator("canvas").click();
  await frames(9);
  await page.keyboard.press("c");
  const box = page.frameLocator("iframe").getByRole("textbox");
  await box.waitFor();
  await photograph("denied-clipboard");
  const link = await box.inputValue();
  await page.goto(link);
  await logged(/replay: .*"finished"/);
  assert.ok(link.startsWith(`${host.url}#replay-1-`), link);
});

test("a double click on Erase leaves the question up, and a backup restores what is then erased", async (context) => {
  const { page, errors, logged, title, menu, photograph, stored } = await open(context);
  await page.evaluate((save) => (localStorage["super-plumber/saves/slot-1.ron"] = save), SAVE);
  const click = async (text, options) => (await sleep(600), page.mouse.click(...(await menu(text)).slice(0, 2), options));
  await title();
  await click("Start");
  await photograph("saves");
  const [download] = await Promise.all([page.waitForEvent("download"), click("Back up everything")]);
  await click("Export, import or erase");
  await click("1: World 1-2, 1/96 tokens");
  const [, pointerY] = await menu("Erase");
  await click("Erase", { clickCount: 2, delay: 90 });
  const [, y, height] = await menu("Erase it");
  await photograph("erase");
  assert.ok(Math.abs(y - pointerY) > height / 2, "it is not under the pointer");
  assert.equal(await stored("saves/slot-1.ron"), SAVE);
  await click("Erase it");
  await page.waitForFunction(() => !localStorage["super-plumber/saves/slot-1.ron"]);

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click("Restore a backup")]);
  await chooser.setFiles(await download.path());
  await logged(/The backup is restored/);
  assert.equal(await stored("saves/slot-1.ron"), SAVE);
  assert.deepEqual(errors, []);
});

test("a stroke is kept although the tab is closed in the middle of it, and a reload leads back to it", async (context) => {
  const { page, logged, frames, press, title, menu, stored } = await open(context, { screen: { viewport: { width: 640, height: 360 } } });
  await title();
  await press("ArrowDown", "Enter");
  await logged(/screen: Editor/);
  await frames(9);
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await frames(3);
  await page.reload();
  assert.match(await stored("drafts/1.ron"), /\.#\./);
  await menu("Go on with My level");
});

test("the mouse alone pauses, and its right button goes back", async (context) => {
  const { page, logged, title, newGame, frames, photograph } = await open(context);
  await title();
  await newGame();
  await page.keyboard.press("l");
  await frames(30);
  await photograph("joined");
  await page.mouse.click(300, 200);
  await logged(/paused/);
  await frames(9);
  await photograph("paused");
  await page.mouse.click(20, 200, { button: "right" });
  await frames(9);
  await page.keyboard.press("Escape");
  await logged(/paused/);
});

/** A pad that the test works by hand, and notes of the wake lock and of when each block of sound is to start. */
function pretend() {
  window.pad = { id: "Pad (STANDARD GAMEPAD)", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0] };
  window.pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  navigator.getGamepads = () => [window.pad];
  navigator.wakeLock.request = async () => ((window.isAwake = true), { release() {} });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.lead = when - this.context.currentTime;
    start.call(this, when);
  };
}

test("short taps of a pad all count in an idle pause menu, the screen is kept on, and sound catches up after a stall", async (context) => {
  const { page, logged, title, newGame, press } = await open(context, { prepare: pretend, screen: { viewport: { width: 426, height: 240 } } });
  await title();
  await newGame();
  await press("Escape");
  for (let taps = 0; taps < 4; taps++) {
    await logged(/paused/);
    await sleep(2000 + 60 * taps);
    // Select resumes.
    await page.evaluate(async () => {
      window.pad.buttons[8] = { pressed: true, touched: true, value: 1 };
      await new Promise((resolve) => setTimeout(resolve, 80));
      window.pad.buttons[8] = { pressed: false, touched: false, value: 0 };
    });
    await sleep(500);
    await press("Escape");
  }
  await logged(/paused/);
  assert.ok(await page.evaluate(() => window.isAwake));

  await page.evaluate(() => {
    for (const until = Date.now() + 1000; Date.now() < until; );
    window.lead = undefined;
  });
  const lead = await (await page.waitForFunction(() => window.lead)).jsonValue();
  assert.ok(lead > -0.02 && lead < 0.25, `sound is ${lead} s ahead`);
});
