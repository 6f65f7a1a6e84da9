// The service worker. It keeps the whole site for use offline, and adds the headers that a plain
// host does not send. The build fills in `SITE`, so a changed site has a changed worker.

/** @type {{version: string, files: string[]}} */
const { version, files } = JSON.parse("SITE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `grader:${worker.registration.scope}:`;
const CACHE = PREFIX + version;
const HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  // With this, nothing in the page or its workers can reach another host.
  "Content-Security-Policy": "default-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; form-action 'none'",
};
/** Hosts differ in what they call these, and a browser runs neither under a wrong type. */
const TYPES = new Map([
  ["mjs", "text/javascript"],
  ["wasm", "application/wasm"],
]);

/**
 * The largest files come compressed, under a name that no host takes for its own compression.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`cannot fetch ${file}`);
  if (!file.endsWith(".packed")) return cache.put(file, response);
  const unpacked = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return cache.put(file.replace(/\.packed$/, ""), unpacked);
}

async function keepSite() {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file) => keep(cache, file)));
  await worker.skipWaiting();
}

async function dropOlderSites() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  const type = TYPES.get(path.split(".").at(-1) ?? "") ?? kept.headers.get("Content-Type") ?? "";
  return new Response(kept.body, { headers: { ...HEADERS, "Content-Type": type } });
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderSites()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
