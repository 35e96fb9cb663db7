// The service worker. It keeps a whole release, and serves each open page from the release that it was loaded with.
// The build puts RELEASE, a version and the size of each file that every player needs, above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may live on the same origin, under other paths.
const prefix = `dots-and-boxes ${worker.registration.scope} `;
const current = prefix + RELEASE.version;
// The release of each open page and of its search worker, by their ids. A variable would go when this worker sleeps.
const pins = `${prefix}pins`;

/** @param {string} address */
const isCatalog = (address) => address.endsWith(".ftl");

/** The oldest first. */
async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current && name !== pins);
}

/** @param {string} client */
async function releaseOf(client) {
  return (await caches.match(`pin/${client}`, { cacheName: pins }))?.text();
}

/**
 * @param {string} client
 * @param {string} release
 */
async function pin(client, release) {
  await (await caches.open(pins)).put(`pin/${client}`, new Response(release));
}

/**
 * A module that arrived cut short would otherwise fail on every visit until the next release.
 * @param {string} file
 */
async function keepFile(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  const isCutShort = file.endsWith(".wasm") && body.size !== RELEASE.sizes[file];
  if (!response.ok || isCutShort) throw new Error(`${file} did not arrive whole`);
  // Made anew, since a page may not be answered with a response that was redirected.
  await (await caches.open(current)).put(file, new Response(body, { headers: response.headers }));
}

/** With those languages alone that the player has used. */
async function keepRelease() {
  const kept = await Promise.all(
    (await otherReleases()).map(async (name) => (await caches.open(name)).keys()),
  );
  const languages = new Set(
    kept
      .flat()
      .map((request) => request.url)
      .filter(isCatalog),
  );
  await Promise.all(Object.keys(RELEASE.sizes).map(keepFile));
  await Promise.allSettled([...languages].map(keepFile));
  await worker.skipWaiting();
}

async function takeOver() {
  // The first releases pinned nothing.
  const previous = (await otherReleases()).at(-1) ?? current;
  for (const includeUncontrolled of [false, true]) {
    for (const { id } of await worker.clients.matchAll({ type: "all", includeUncontrolled })) {
      if (!(await releaseOf(id))) await pin(id, includeUncontrolled ? current : previous);
    }
  }
  await worker.clients.claim();
}

async function dropUnusedReleases() {
  const cache = await caches.open(pins);
  const used = new Set();
  for (const request of await cache.keys()) {
    const client = request.url.slice(request.url.lastIndexOf("/") + 1);
    if (await worker.clients.get(client)) used.add(await releaseOf(client));
    else await cache.delete(request);
  }
  // One that is newer than this is still being installed.
  const names = await caches.keys();
  const older = (await otherReleases()).filter((name) => names.indexOf(name) < names.indexOf(current));
  await Promise.all(older.filter((name) => !used.has(name)).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request, clientId, resultingClientId } = event;
  const isLoad = request.mode === "navigate";
  const release = (!isLoad && (await releaseOf(clientId))) || current;
  // With no room for a pin, the page still loads.
  if (resultingClientId) await pin(resultingClientId, release).catch(() => {});
  if (isLoad) event.waitUntil(dropUnusedReleases());

  const address = request.url.split(/[?#]/)[0];
  const kept = () =>
    caches.match(address === worker.registration.scope ? "index.html" : address, { cacheName: release });
  if (isCatalog(address) && release === current && !(await kept())) await keepFile(address).catch(() => {});
  return (await kept()) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
worker.addEventListener("message", (event) => event.waitUntil(keepFile(`${event.data}.ftl`)));
