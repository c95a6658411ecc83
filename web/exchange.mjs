// Uploads, downloads, drops, the clipboard and the page's address, for `src/platform/exchange/browser.rs`.

/** @typedef {[kind: "text" | "file" | "failure" | "notice" | "nothing", name: string, text: string]} Parcel */

/** @type {Parcel[]} */
const arrivals = [];
/** @type {Parcel | undefined} */
let choice;
let mostBytes = 0;

/**
 * @param {File | undefined} file
 * @returns {Promise<Parcel>}
 */
function read(file) {
  return new Promise((resolve) => {
    if (!file) return resolve(["nothing", "", ""]);
    if (file.size > mostBytes) return resolve(["failure", "", `${file.name}: the file is larger than ${mostBytes >> 20} MiB`]);
    const reader = new FileReader();
    reader.onload = () => resolve(["file", file.name, String(reader.result)]);
    reader.onerror = () => resolve(["failure", "", `${file.name}: it is a folder, or cannot be read`]);
    // It is UTF-8, unless a byte order mark says otherwise.
    reader.readAsText(file);
  });
}

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link"));
const box = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));

/**
 * Shows a box for a link, which has room for one of any length.
 * @param {string} words What it is for.
 * @param {string} text What is in it.
 * @param {string} verb The name of its button.
 * @param {() => boolean} act What the button does. It says whether the box has done its job.
 */
function showLinkBox(words, text, verb, act) {
  const [title, button] = /** @type {HTMLElement[]} */ (["p", "#act"].map((part) => dialog.querySelector(part)));
  [title.textContent, button.textContent, box.value, box.readOnly] = [words, verb, text, text !== ""];
  button.onclick = () => act() && dialog.close();
  dialog.onclose = () => document.getElementById("game")?.focus();
  dialog.showModal();
  box.select();
}

/** @param {number} limit The most bytes that a file may have. */
export function listen(limit) {
  mostBytes = limit;
  const takeLink = () => location.hash.length > 1 && arrivals.push(["text", "", location.hash]);
  takeLink();
  window.addEventListener("hashchange", takeLink);
  window.addEventListener("paste", (event) => dialog.open || arrivals.push(["text", "", event.clipboardData?.getData("text") ?? ""]));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text") ?? ""];
    arrivals.push(file ? await read(file) : ["text", "", text]);
  });
}

export function takeArrival() {
  return arrivals.shift();
}

export function askForFile() {
  const input = document.createElement("input");
  input.type = "file";
  for (const ending of ["change", "cancel"]) input.addEventListener(ending, async () => (choice = await read(input.files?.[0])));
  // A gamepad's button does not count as a gesture, and without one the browser would never answer.
  if (navigator.userActivation?.isActive === false) choice = ["failure", "", "the browser wants this chosen with a key"];
  else input.click();
}

/** Nothing until the dialog has been answered. */
export function takeChoice() {
  const taken = choice;
  choice = undefined;
  return taken;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Where the page may not use the clipboard, as in some frames, the player is shown the text to copy.
  * @param {string} text
 * @param {string} done What the game says once it is copied.
 */
export async function copyText(text, done) {
  const say = () => arrivals.push(["notice", "", done]) > 0;
  try {
    await navigator.clipboard.writeText(text);
    say();
  } catch {
    const words = "Copy this link. It can be opened, or pasted on the game's title screen.";
    showLinkBox(words, text, "Copy", () => (box.select(), document.execCommand("copy") && say()));
  }
}

export function askForLink() {
  showLinkBox("Paste a link.", "", "Open", () => arrivals.push(["text", "", box.value]) > 0);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function askForText(title, text) {
  return prompt(title, text) ?? undefined;
}

/** Where links lead: to the address that the page names for them, or else to its own. */
export function address() {
  return document.querySelector("meta[name=link-address]")?.getAttribute("content") || location.origin + location.pathname;
}

export function isFramed() {
  return window.self !== window.top;
}

/**
 * Puts a fragment in the page's address, or takes it out if it is there.
 * @param {string} fragment
 * @param {boolean} isWanted
 */
export function setFragment(fragment, isWanted) {
  if (isWanted || location.hash === fragment) history.replaceState(null, "", location.pathname + location.search + (isWanted ? fragment : ""));
}
