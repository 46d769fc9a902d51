// Written by `yatzy web`. The service worker: it keeps one whole build, and serves only that.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "__FOLDER__";
const HASHES = { __HASHES__: "" };
const OURS = `reload-yatzy ${worker.registration.scope} `; // other sites may share the origin
const CACHE = OURS + FOLDER;

/** It fails unless every file is this build's, as it may not be in the middle of an upload. */
async function install() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(FOLDER)) throw new Error("index.html is of another build");
  const cache = await caches.open(CACHE);
  const files = Object.entries(HASHES).map(([name, integrity]) => new Request(name, { integrity }));
  await cache.addAll([...files, new Request("manifest.webmanifest", { cache: "no-cache" })]);
  // A copy, since a host may redirect index.html, and a redirected answer cannot be reused.
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
