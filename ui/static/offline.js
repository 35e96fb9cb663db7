// The service worker: it keeps one whole release, and serves the page from it.
// The build puts RELEASE, a version and a list of files, above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may live on the same origin, under other paths.
const prefix = `dots-and-boxes ${worker.registration.scope} `;
const current = prefix + RELEASE.version;

async function keepRelease() {
  const cache = await caches.open(current);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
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
