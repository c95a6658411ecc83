// Serves the web build from a subfolder, as GitHub Pages would, and opens it in Chromium.
// Set SCREENSHOTS to a folder to keep pictures.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = join(ROOT, "dist");
const FOLDER = "/games/plumber/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm", ".png": "image/png" };

/** The fragment of a link of some kind to the text of a level or a replay. */
export const fragment = (kind, text) => `#${kind}-1-${deflateSync(text).toString("base64url")}`;

/** A host for a folder, which can be changed. `sent` has the body of every answer, and `intercept` may answer first. */
export async function serve(context, folder = DIST) {
  const host = { folder, sent: [] };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(FOLDER, "") || "index.html";
    const body = await readFile(join(host.folder, name)).catch(() => undefined);
    if (host.intercept?.({ name, body, request, response })) return;
    if (!body) return response.writeHead(404).end();
    const etag = `"${createHash("md5").update(body).digest("hex")}"`;
    const headers = { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "max-age=600", etag };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
    host.sent.push(body);
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.stop = () => (server.close(), server.closeAllConnections());
  host.gzippedBytes = () => host.sent.reduce((sum, body) => sum + gzipSync(body).length, 0);
  context.after(host.stop);
  return host;
}

/** The game in a fresh profile. `screen` has Playwright's options for a page, and `prepare` runs in it first. */
export async function open(context, { url, flags = [], screen = { viewport: { width: 640, height: 400 } }, prepare } = {}) {
  // A profile on disk, since the cache of one in memory is too small for the game.
  const profile = await chromium.launchPersistentContext("", {
    executablePath: process.env.CHROMIUM,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required", ...flags],
    ...screen,
  });
  context.after(() => profile.close());
  const page = profile.pages()[0];
  const [lines, errors] = [[], []];
  page.on("console", (line) => (line.type() === "error" || line.text().includes("ERROR") ? errors : lines).push(line.text()));
  let latestMenu = {};
  page.on("console", (line) => (latestMenu = JSON.parse(line.text().match(/menu: (\{.*\})/)?.[1] ?? "null") ?? latestMenu));
  page.on("pageerror", (error) => errors.push(error.message));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url ?? (await serve(context)).url);

  /** Waits for the next line of the log that matches. */
  async function logged(pattern) {
    for (let waited = 0; waited < 4000 && !errors.some((error) => error.includes("panicked")); waited++) {
      while (lines.length) {
        const match = lines.shift().match(pattern);
        if (match) return match;
      }
      await sleep(30);
    }
    assert.fail(`${pattern} was never logged. Errors: ${errors}`);
  }
  const frames = (count) =>
    page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  const photograph = (name) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  /** Presses keys, slowly enough for each to get a frame of its own. */
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await frames(4);
    }
  }
  async function title() {
    await logged(/screen: Title/);
    await frames(20);
  }
  /** From the title screen into 1-1, in a new game. */
  async function newGame() {
    await press("Enter", "Enter", "Escape");
    await logged(/screen: Map/);
    await press("Enter", "Enter");
    await logged(/screen: Play/);
  }
  /** Pauses, to read how the attempt stands. */
  async function status() {
    await press("Escape");
    const [, json] = await logged(/paused: (\{.*\})/);
    await press("Escape");
    return JSON.parse(json);
  }
  /** The middle and the height of a line of the menu that is shown, in CSS pixels. */
  async function menu(text) {
    for (let waited = 0; waited < 400 && !latestMenu[text]; waited++) await sleep(30);
    await frames(4);
    return latestMenu[text] ?? assert.fail(`${text} is not in ${Object.keys(latestMenu)}`);
  }
  const stored = (name) => page.evaluate((name) => localStorage[`super-plumber/${name}`], name);
  return { page, profile, errors, logged, frames, photograph, press, title, newGame, status, menu, stored };
}
