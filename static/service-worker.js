// Serves one release from the cache. Each file is checked against that release's checksums on its
// way in, so a half-finished upload or a stale proxy can never mix two releases.
"use strict";

// The build fills in these two (scripts/lib/stamp-release). `scripts/serve --dev` leaves them empty:
// this worker then replaces any other at once, and keeps nothing.
const RELEASE = "";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE_PREFIX = `unmuddle ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;

/**
 * Each network, and the licences, are downloaded and then kept when they are first used.
 * @param {string} path
 * @returns {boolean}
 */
function isNeededAtOnce(path) {
  return !path.startsWith("models/") && path !== "licences.txt";
}

/**
 * @param {Response} response
 * @returns {Promise<string>}
 */
async function checksum(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Hosts add to HTML, so the page is known by the release's name in it, and not by its checksum.
 * @param {string} path
 * @param {Response} response
 * @returns {Promise<boolean>}
 */
async function isFromRelease(path, response) {
  if (path === "index.html") return (await response.clone().text()).includes(RELEASE);
  return (await checksum(response.clone())) === FILES[path];
}

/**
 * What an earlier release or the first visit has kept is used again if it is the same.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function obtain(path) {
  const kept = await caches.match(path);
  if (kept && (await isFromRelease(path, kept))) return kept;
  // Some hosts redirect index.html to its folder, and a page cannot open from a redirect.
  const address = path === "index.html" ? SCOPE : SCOPE + path;
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache });
    if (response.ok && (await isFromRelease(path, response))) return response;
  }
  throw new Error(`${path} on the server is not from release ${RELEASE}`);
}

/**
 * Version 0.1.0, whose page names no release, had no face-turn network. Its users now start with one.
 * @param {string} path
 * @returns {Promise<boolean>}
 */
async function wasUsed(path) {
  if (await caches.match(path)) return true;
  const page = path === "models/face.safetensors" && (await caches.match("index.html"));
  return !!page && !/name="?release/.test(await page.text());
}

/** Whatever worked offline before an update works offline after it. */
async function install() {
  if (!RELEASE) return worker.skipWaiting();
  const cache = await caches.open(CACHE);
  const installs = Object.keys(FILES).map(async (path) => {
    if (isNeededAtOnce(path) || (await wasUsed(path))) await cache.put(path, await obtain(path));
  });
  await Promise.all(installs);
}

/** Files that were first used since the install are taken over from the caches that go. */
async function activate() {
  const keep = async (/** @type {string} */ path) => {
    const kept = await caches.match(path);
    if (kept && (await isFromRelease(path, kept))) await (await caches.open(CACHE)).put(path, kept);
  };
  const optional = Object.keys(FILES).filter((path) => !isNeededAtOnce(path));
  await Promise.allSettled(optional.map(keep));
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function serve(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path);
  if (kept) return kept;
  try {
    const response = await obtain(path);
    // Full storage must not stop the file from being used.
    await cache.put(path, response.clone()).catch(() => undefined);
    return response;
  } catch {
    worker.registration.update().catch(() => undefined);
    return Response.error();
  }
}

/**
 * Taking over reloads every tab, so with several open it waits until the user asks.
 * @param {unknown} request
 */
async function takeOver(request) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(SCOPE)).length <= 1;
  if (request === "take-over" || isAlone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(serve(path));
});
