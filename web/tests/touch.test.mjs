// Plays on a phone's screen, with touch events alone.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, fragment, open } from "./harness.mjs";

for (const [name, width, height, inset] of [["portrait", 390, 844, { top: 47, bottom: 34 }], ["landscape", 844, 390, { left: 47, right: 47, bottom: 21 }]]) {
  test(`in ${name}, fingers get from the title to a running jump in 1-1`, async (context) => {
    const screen = { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    // Chromium sizes a canvas by its real display, whatever it emulates.
    const { page, profile, errors, logged, frames, photograph, menu, stored } = await open(context, { screen, flags: ["--force-device-scale-factor=2"] });
    const devtools = await profile.newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: inset });
    await logged(/screen: Title/);
    await frames(20);
    const safe = await page.locator("canvas").boundingBox();
    const { top = 0, bottom = 0, left = 0, right = 0 } = inset;
    assert.deepEqual(safe, { x: left, y: top, width: width - left - right, height: height - top - bottom });
    assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 2 * safe.width);

    const touch = async (type, ...places) => {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x: safe.x + x, y: safe.y + y, id })) });
      await frames(3);
    };
    const tap = async (place) => (await touch("touchStart", place), await touch("touchEnd"));
    /** Taps a line of the menu, where it has come to rest. */
    async function choose(text) {
      await sleep(600);
      const line = await menu(text);
      assert.ok(height < width || line[2] >= 44, `${text} is ${line[2]} px high`);
      await photograph(`${name}-${text}`);
      await tap(line);
    }
    await choose("Start");
    await logged(/screen: Slots/);
    await choose("1: New game");
    await logged(/screen: Story/);
    await sleep(600);

    /** A place on the canvas, which keeps to the upper part of a tall screen. */
    const scale = Math.min(safe.width / 426, safe.height / 240);
    const pixel = (x, y) => [(safe.width - 426 * scale) / 2 + x * scale, (safe.height - 240 * scale) / (height > width ? 4 : 2) + y * scale];
    const [, x, y] = (await readFile(`${ROOT}assets/campaign.ron`, "utf8")).match(/places: \[\((\d+), (\d+)\)/).map(Number);
    for (const [place, screen] of [[pixel(235, 228), "Map"], [pixel(x, y), "Card"]]) {
      await tap(place);
      await logged(new RegExp(`screen: ${screen}`));
      await frames(3);
      await photograph(`${name}-${screen}`);
    }
    const controls = JSON.parse((await logged(/touch controls: (\{.*\})/))[1]);
    await logged(/screen: Play/);

    await touch("touchStart", controls.Right, controls.Run);
    await sleep(900);
    await touch("touchMove", controls.Right, controls.Jump);
    await photograph(`${name}-jump`);
    await touch("touchEnd");
    await tap(controls.Back);
    await logged(/paused/);
    await choose("Quit to title");
    await logged(/screen: Title/);
    const run = (await stored("replays/last.ron")).match(/ BR\*(\d+) ABR/);
    assert.ok(run && run[1] > 20, await stored("replays/last.ron"));
    
    // A tap with Adjust opens a brick's dialog under the finger, and lifting that chooses nothing in it.
    const brick = `(version: 2, name: "Brick", areas: [(theme: "cave", tiles: [${`"${"B".repeat(99)}",`.repeat(50)} "..B"], objects: [Start(at: (0, 50)), Axe(at: (1, 50))])])`;
    await choose("Make a level");
    await page.evaluate((hash) => (location.hash = hash), fragment("level", brick));
    await choose("Edit a copy of it");
    await page.keyboard.press("a");
    await sleep(600);
    await tap([safe.width / 2, safe.height / 2]);
    await frames(9);
    await photograph(`${name}-adjust`);
    await menu("Holds");
    assert.doesNotMatch(await stored("drafts/1.ron"), /B[^B"]B/);
    await page.keyboard.press("Escape");
    await frames(4);
    await page.keyboard.press("F1");
    await frames(9);
    const [, done] = await menu("Done");
    await photograph(`${name}-help`);
    assert.ok(done < safe.height - 8, "the help fits");
    assert.deepEqual(errors, []);
  });
}
