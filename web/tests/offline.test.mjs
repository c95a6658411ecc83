// The size of the first visit, offline play, and new releases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST, ROOT, open, serve } from "./harness.mjs";

const MOST_GZIPPED_BYTES = 5_000_000;

const releaseOf = (page) => page.getAttribute("meta[name=release]", "content");

async function untilKept(page, release) {
  for (let tries = 0; tries < 300; tries++) {
    const isKept = await page.evaluate(async (release) => {
      const [registration, names] = [await navigator.serviceWorker.ready, await caches.keys()];
      return registration.active?.state === "activated" && names.length === 1 && names[0].endsWith(release);
    }, release);
    if (isKept) return;
    await sleep(200);
  }
  assert.fail(`release ${release} was never kept`);
}

test("the first visit is small, and then the game starts with the server stopped and has its keys, options and progress", async (context) => {
  const host = await serve(context);
  const { page, profile, errors, logged, press, title, newGame, status } = await open(context, { url: host.url });
  await title();
  await untilKept(page, await releaseOf(page));
  const bytes = host.gzippedBytes();
  context.diagnostic(`the first visit downloads ${bytes} bytes gzipped`);
  assert.ok(bytes <= MOST_GZIPPED_BYTES, `${bytes} bytes`);
  const devtools = await profile.newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  // Endless lives, and then N to go right.
  await press("ArrowUp", "Enter", ...Array(5).fill("ArrowDown"), "Enter", "ArrowDown", "Enter", "Escape");
  await press("ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter", "KeyN", "Escape", "Escape", "ArrowDown");
  await newGame();
  await page.keyboard.down("KeyN");
  await sleep(500);

  host.stop();
  await devtools.send("Network.clearBrowserCache");
  await page.keyboard.up("KeyN");
  await page.reload();
  await title();
  await press("Enter", "Enter");
  await logged(/screen: Slots/);
  assert.equal((await logged(/screen: (\w+)/))[1], "Map", "the save is there, so the opening is not shown again");
  await press("Enter", "Enter");
  await logged(/screen: Play/);
  const before = await status();
  await page.keyboard.down("KeyN");
  await sleep(1500);
  assert.ok((await status()).x > before.x + 8, "the rebound key works");
  await press("Escape", "ArrowUp", "Enter");
  await logged(/screen: Title/);
  assert.match(await page.evaluate(() => localStorage["super-plumber/replays/last.ron"]), /inputs: "E/, "the assist is on");
  assert.deepEqual(errors.filter((error) => !/fetching the script|ERR_CONNECTION_REFUSED/.test(error)), []);
});

test("a new release replaces the old one whole, a half-uploaded one does not, and the save stays", async (context) => {
  const next = await mkdtemp(join(tmpdir(), "release-"));
  context.after(() => rm(next, { recursive: true }));
  await cp(DIST, next, { recursive: true });
  const script = join(next, (await readdir(next)).find((name) => /^super-plumber.*\.js$/.test(name)));
  await appendFile(join(next, "manifest.webmanifest"), "\n");
  const name = execFileSync(join(ROOT, "scripts/seal-web"), [next]).toString().trim().split(" ")[1];

  const host = await serve(context);
  const { page, title, newGame, stored } = await open(context, { url: host.url });
  await title();
  await newGame();
  const [old, save] = [await releaseOf(page), await stored("saves/slot-1.ron")];
  await untilKept(page, old);
  const visit = async () => (await page.reload(), await title(), await releaseOf(page));

  host.folder = next;
  await appendFile(script, "// Not the file that the release was sealed with.");
  await visit();
  await sleep(3000);
  await untilKept(page, old);
  assert.equal(await visit(), old);

  await cp(script.replace(next, DIST), script);
  assert.equal(await visit(), old);
  await untilKept(page, name);
  host.stop();
  assert.deepEqual([await visit(), await stored("saves/slot-1.ron")], [name, save]);
});
