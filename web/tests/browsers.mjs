// Plays the web build in the windows of Chromium, Firefox and WebKit, with key presses from the X server.
// `scripts/test-devices` gives it a display. Set SCREENSHOTS to a folder to keep pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, fragment, serve } from "./harness.mjs";

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "permissions.default.persistent-storage": 1,
};
/** The command that opens an address in each, with an empty folder for a profile. */
const BROWSERS = {
  Chromium: (url, profile) => [
    process.env.CHROMIUM,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    `--user-data-dir=${profile}`,
    url,
  ],
  Firefox(url, profile) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--no-remote", "--profile", profile, url];
  },
  WebKit: (url) => [process.env.MINI_BROWSER, url],
};

/** Sends the page's log to its host, and keeps the page from storing itself without this. */
const REPORTER = `<script>
  delete Navigator.prototype.serviceWorker;
  let sent = Promise.resolve();
  for (const level of ["log", "info", "error"]) console[level] = (...parts) => void (sent = sent.then(() => fetch("log", { method: "POST", body: parts.join(" ") })));
</script>`;

const xdotool = (words) => execFileSync("xdotool", words.split(" "));

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`${name} plays, agrees on the hash, uses the clipboard and the file chooser, and pauses when it is left`, async (context) => {
    const [host, profile, lines] = [await serve(context), mkdtempSync(join(tmpdir(), "plumber-")), []];
    host.intercept = ({ name, body, request, response }) => {
      if (name === "log") return text(request).then((line) => (lines.push(line), response.end()));
      return name === "index.html" && response.writeHead(200, { "content-type": "text/html" }).end(String(body).replace("<head>", `<head>${REPORTER}`));
    };
    const replay = readFileSync(`${ROOT}assets/replays/1-1.replay.ron`, "utf8");
    const [program, ...words] = command(host.url + fragment("replay", replay), profile);
    const browser = spawn(program, words, { detached: true, stdio: "ignore", env: { ...process.env, HOME: profile } });
    context.after(async () => (process.kill(-browser.pid), await sleep(2000), rmSync(profile, { recursive: true, force: true })));

    const photograph = (what) => process.env.SCREENSHOTS && execFileSync("import", ["-window", "root", `${process.env.SCREENSHOTS}/${name}-${what}.png`]);
    async function logged(pattern) {
      for (let waited = 0; waited < 900; waited++, await sleep(100)) {
        while (lines.length) {
          const line = lines.shift();
          assert.doesNotMatch(line, /panicked|ERROR/);
          if (pattern.test(line)) return line.match(pattern);
        }
      }
      photograph("failure");
      assert.fail(`${pattern} was never logged`);
    }
    async function press(...keys) {
      for (const key of keys) (xdotool(`key ${key}`), await sleep(900));
    }
    const paused = async () => JSON.parse((await logged(/paused: (\{.*\})/))[1]);

    assert.equal(JSON.parse((await logged(/replay: (\{.*\})/))[1]).hash, replay.match(/hash: "(\w+)"/)[1]);
    await sleep(4000);
    xdotool("mousemove 400 300 click 1");
    await press("c");
    await logged(/The link is copied/);
    assert.ok(String(execFileSync("xclip", ["-o", "-selection", "clipboard"])).startsWith(`${host.url}#replay-1-`));
    await press("Escape", "ctrl+v");
    await logged(/screen: Title/);
    await logged(/screen: Watch/);

    const level = join(profile, "flat.txt");
    writeFileSync(level, `${"-".repeat(20)}M${"-".repeat(60)}F\n${"X".repeat(82)}\n`);
    await press("Escape", "Down", "Down", "Return", "Right", "Return");
    await sleep(4000);
    await press("ctrl+l");
    execFileSync("xdotool", ["type", level]);
    await sleep(1000);
    photograph("chooser");
    await press("alt+o");
    await logged(/screen: Card/);
    await sleep(4000);
    xdotool("mousemove 20 300 click 1");
    await paused();

    // A key that is let go in another tab is not held on the way back.
    let before;
    for (let switches = 0; switches < 4; switches++) {
      await press("Escape");
      xdotool(`keydown ${switches % 2 ? "Left" : "Right"} sleep 0.3 key ctrl+t sleep 1.5 keyup Right keyup Left key ctrl+w sleep 1.5`);
      await paused();
      // A click beside the menu takes the keys back from the address bar.
      xdotool("mousemove 20 300 click 1 sleep 0.5");
      await press("Escape", "Escape");
      const resting = await paused();
      await press("Escape", "Escape");
      assert.ok((await paused()).x === resting.x && resting.x !== before, "he has moved, and stands still");
      before = resting.x;
    }
    photograph("paused");
  });
}
