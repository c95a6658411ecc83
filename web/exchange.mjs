// Uploads, downloads, drops, the clipboard and the page's address, for `src/app/exchange/browser.rs`.

/** @typedef {[kind: "text" | "file" | "failure" | "nothing", name: string, text: string]} Parcel */

/** @type {Parcel[]} */
const arrivals = [];
/** @type {Parcel | undefined} */
let choice;
let mostBytes = 0;

/**
 * @param {File | undefined} file
 * @returns {Promise<Parcel>}
 */
async function read(file) {
  if (!file) return ["nothing", "", ""];
  try {
    if (file.size > mostBytes) throw new Error(`the file is larger than ${mostBytes >> 20} MiB`);
    return ["file", file.name, new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer())];
  } catch (error) {
    const cause = error instanceof TypeError ? "the file is not UTF-8 text" : error instanceof Error ? error.message : String(error);
    return ["failure", "", `${file.name}: ${cause}`];
  }
}

/** @param {number} limit The most bytes that a file may have. */
export function listen(limit) {
  mostBytes = limit;
  const takeLink = () => location.hash.length > 1 && arrivals.push(["text", "", location.hash]);
  takeLink();
  window.addEventListener("hashchange", takeLink);
  window.addEventListener("paste", (event) => arrivals.push(["text", "", event.clipboardData?.getData("text") ?? ""]));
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
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this link", text);
  }
}

/**
 * @param {string} title
 * @param {string} text
 */
export function askForText(title, text) {
  return prompt(title, text) ?? undefined;
}

export function address() {
  return location.origin + location.pathname;
}
