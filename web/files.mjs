// Downloads and uploads, for `src/app/saves/transfer.rs`.

/** @type {{ isAsking: boolean, text?: string, failure?: string }} */
let upload = { isAsking: false };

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

/** @param {number} limit The most bytes that the file may have. */
export function askForFile(limit) {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("cancel", () => (upload = { isAsking: false }));
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    try {
      if (file && file.size > limit) throw new Error(`the file is larger than ${limit >> 20} MiB`);
      upload = { isAsking: false, text: await file?.text() };
    } catch (error) {
      upload = { isAsking: false, failure: error instanceof Error ? error.message : String(error) };
    }
  });
  // A gamepad's button does not count as a gesture, and without one the browser would never answer.
  const mayAsk = navigator.userActivation.isActive;
  upload = mayAsk ? { isAsking: true } : { isAsking: false, failure: "the browser wants this chosen with a key" };
  if (mayAsk) input.click();
}

export function isAsking() {
  return upload.isAsking;
}

/** The text of the chosen file, or nothing if none was chosen. It throws the reason for a failure. */
export function chosenText() {
  if (upload.failure) throw upload.failure;
  return upload.text;
}
