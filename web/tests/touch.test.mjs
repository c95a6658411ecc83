// Plays on a phone's screen, with touch events alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "./harness.mjs";

for (const [name, width, height, inset] of [["portrait", 390, 844, { top: 47, bottom: 34 }], ["landscape", 844, 390, { left: 47, right: 47, bottom: 21 }]]) {
  test(`in ${name}, fingers get from the title to a running jump in 1-1`, async (context) => {
    const screen = { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    // Chromium sizes a canvas by its real display, whatever it emulates.
    const { page, profile, errors, logged, frames, photograph, title, stored } = await open(context, { screen, flags: ["--force-device-scale-factor=2"] });
    const devtools = await profile.newCDPSession(page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: inset });
    await title();
    const safe = await page.locator("canvas").boundingBox();
    const { top = 0, bottom = 0, left = 0, right = 0 } = inset;
    assert.deepEqual(safe, { x: left, y: top, width: width - left - right, height: height - top - bottom });
    assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 2 * safe.width);

    const touch = async (type, ...places) => {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x: safe.x + x, y: safe.y + y, id })) });
      await frames(3);
    };
    const tap = async (place) => (await touch("touchStart", place), await touch("touchEnd"));
    await tap([safe.width / 2, 4]);
    const controls = JSON.parse((await logged(/touch controls: (\{.*\})/))[1]);
    await photograph(`${name}-title`);

    /** A place on the canvas, which keeps to the upper part of a tall screen. */
    const scale = Math.min(safe.width / 426, safe.height / 240);
    const pixel = (x, y) => [(safe.width - 426 * scale) / 2 + x * scale, (safe.height - 240 * scale) / (height > width ? 4 : 2) + y * scale];
    for (const [place, screen] of [[controls.Jump, "Slots"], [pixel(213, 103), "Story"], [pixel(235, 228), "Map"], [controls.Jump, "Play"]]) {
      await tap(place);
      await logged(new RegExp(`screen: ${screen}`));
      await frames(3);
      await photograph(`${name}-${screen}`);
    }

    await touch("touchStart", controls.Right, controls.Run);
    await sleep(900);
    await touch("touchMove", controls.Right, controls.Jump);
    await photograph(`${name}-jump`);
    await touch("touchEnd");
    await tap(controls.Back);
    await logged(/paused/);
    await photograph(`${name}-paused`);
    await tap(controls.Up);
    await tap(controls.Jump);
    await logged(/screen: Title/);
    const run = (await stored("replays/last.ron")).match(/ BR\*(\d+) ABR/);
    assert.ok(run && run[1] > 20, await stored("replays/last.ron"));
    assert.deepEqual(errors, []);
  });
}
