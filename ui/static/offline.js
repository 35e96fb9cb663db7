// The service worker: it keeps one whole release, and serves the page from it.
// The build puts RELEASE, a version and the size of each file, above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may live on the same origin, under other paths.
const prefix = `dots-and-boxes ${worker.registration.scope} `;
const current = prefix + RELEASE.version;

/**
 * A module that arrived cut short would otherwise fail on every visit until the next release.
 * @param {Cache} cache
 * @param {string} file
 */
async function keepFile(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  const isCutShort = file.endsWith(".wasm") && body.size !== RELEASE.sizes[file];
  if (!response.ok || isCutShort) throw new Error(`${file} did not arrive whole`);
  // Made anew, since a page may not be answered with a response that was redirected.
  await cache.put(file, new Response(body, { headers: response.headers }));
}

async function keepRelease() {
  const cache = await caches.open(current);
  await Promise.all(Object.keys(RELEASE.sizes).map((file) => keepFile(cache, file)));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === worker.registration.scope ? "index.html" : address, {
    cacheName: current,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
