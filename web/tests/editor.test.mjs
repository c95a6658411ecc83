// Makes a level with the mouse and keys, and sends it to someone else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open, serve } from "./harness.mjs";

const NAME = "<img src=x onerror=alert(1)> ../配管工";

test("a level is built, undone, redone, proven and shared, and its link is finished in a fresh profile", async (context) => {
  const host = await serve(context);
  const { page, profile, errors, logged, frames, photograph, press, title, stored } = await open(context, { url: host.url, screen: { viewport: { width: 640, height: 360 } } });
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  await title();
  await press("ArrowDown", "Enter");
  const verdict = async () => (await logged(/proof: (can be finished|\w+)/))[1];
  assert.equal(await verdict(), "can be finished");

  /** The middle of a cell, while the view is at the start of a new level. */
  const cell = (column, row) => [16 * column + 16, 16 * row + 58];
  async function drag(from, to = from, button = "left") {
    for (const step of [() => page.mouse.move(...from), () => page.mouse.down({ button }), () => page.mouse.move(...to), () => page.mouse.up({ button })]) {
      await step();
      await frames(2);
    }
  }
  // The goal is brought near, which makes a second one. Then a step, and a wall that cannot be passed.
  await press("Digit6", "BracketRight");
  await drag(cell(20, 12));
  await press("Digit1");
  await drag(cell(8, 12), cell(10, 12));
  await drag(cell(14, 12), cell(14, 0));
  while ((await verdict()) !== "Stuck");
  await photograph("editor-stuck");
  await press("Control+z");
  assert.equal(await verdict(), "can be finished");
  await press("Control+y");
  assert.equal(await verdict(), "Stuck");
  await drag(cell(14, 12), cell(14, 4), "right");
  while ((await verdict()) !== "can be finished");

  await page.evaluate((name) => navigator.clipboard.writeText(name), NAME);
  await press("n", "Enter", "Control+v", "Enter", "Escape");
  await photograph("editor-proven");
  await sleep(2500);
  await frames(2);
  assert.ok((await stored("drafts/1.ron")).includes(NAME), "it is kept without being saved");
  await press("Control+s", "k", "Enter");
  await logged(/The link is copied/);
  assert.match(await stored("levels/img-src-x-onerror-alert-1-配管工.ron"), /"\.{8}###\.{3}\.{66}"/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host.url}#level-1-`), link);
  assert.deepEqual(errors, []);
  await profile.close();

  const friend = await open(context, { url: link });
  await friend.logged(/screen: Card/);
  await friend.frames(8);
  await friend.photograph("link-card");
  await friend.logged(/screen: Play/);
  await friend.page.keyboard.down("ArrowRight");
  for (let jumps = 0; jumps < 40 && (await friend.status()).outcome === "playing"; jumps++) await friend.page.keyboard.press("Space", { delay: 400 });
  await friend.logged(/screen: Clear/);
  await friend.press("ArrowUp", "Enter");
  await friend.logged(/screen: Editor/);

  await friend.page.goto(link.slice(0, -20));
  await friend.page.reload();
  await friend.logged(/the link is cut short/);
  assert.deepEqual(friend.errors, []);
});
