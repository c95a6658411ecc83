// Times the web build, and prints rows of a table. `scripts/measure` runs it, with a folder of links.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { open, serve } from "./harness.mjs";

const cleanUps = [];
const context = { after: (cleanUp) => cleanUps.push(cleanUp) };
const report = (what, figures) => console.log(`| Chromium: ${what} | ${figures} |`);
const host = await serve(context);

/** The CPU time of the page's own thread, in ms for each frame. The software renderer is in another process. */
async function cost({ page, profile, frames }, count) {
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const before = await used();
  await frames(count);
  return (1000 * ((await used()) - before)) / count;
}

const first = await open(context, { url: host.url });
await first.logged(/screen: Title/);
await first.page.keyboard.press("Enter");
await first.logged(/screen: Slots/);
report("a first visit, until the title has obeyed a key", `${((await first.page.evaluate(() => performance.now())) / 1000).toFixed(1)} s`);
await first.profile.close();

for (const [name, what] of [["small", "400 by 16 tiles"], ["huge", "10,000 by 256 tiles"], ["crowded", "1,000 enemies"]]) {
  const link = await readFile(join(process.argv[2], name), "utf8");
  const game = await open(context, { url: link.replace("super-plumber:", host.url) });
  await game.logged(/screen: Play/);
  await game.page.keyboard.down("ArrowRight");
  await game.frames(300);
  report(`a frame with ${what}`, `${(await cost(game, 300)).toFixed(2)} ms`);
  await game.profile.close();
}
await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
