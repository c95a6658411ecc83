// The service worker, which keeps one whole release for offline play. `scripts/seal-web` fills in `RELEASE`.
//
// A release is stored under its own name, and only if every file has the digest that it was built with. So a host that
// is halfway through an upload, or a cache on the way, can never give a mixture of two. Saves are not kept here.

/** @type {{ name: string, digests: Record<string, string> }} */
const RELEASE = { name: "", digests: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games, and other copies of this one, may share the origin.
const PREFIX = `super-plumber ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

/** @param {string} file */
const addressOf = (file) => new URL(file, worker.registration.scope).href;

/** @param {[string, string]} entry */
async function download([file, digest]) {
  // Some hosts add to the page, so that is known by the name of its release instead.
  const isPage = file === "index.html";
  const response = await fetch(addressOf(file), { cache: "no-cache", integrity: isPage ? "" : digest });
  const body = await response.blob();
  if (!response.ok || (isPage && !(await body.text()).includes(RELEASE.name))) throw new Error(`${file} is not of this release`);
  return { file, response: new Response(body, { headers: { "content-type": body.type } }) };
}

async function store() {
  const downloads = await Promise.all(Object.entries(RELEASE.digests).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ file, response }) => cache.put(addressOf(file), response)));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === worker.registration.scope ? addressOf("index.html") : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// The page says when it has loaded all that it needs of the release before.
worker.addEventListener("message", () => void worker.skipWaiting());
