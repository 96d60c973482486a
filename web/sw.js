// Keeps one whole build for offline use. Assets are named by their content, so
// a page can only ever load those of its own build.
"use strict";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const version = "{{.Version}}";
const assets = "{{.Assets}}".split(" ");
const editor = "{{.Editor}}"; // the page keeps it on first use
const family = `divvy ${scope} `; // other sites may share the origin

// The Run tab fills this cache on first use, and it outlives builds.
const runtimeCache = `divvy-runtimes ${scope}`;
const runtimeFolders = "{{.RuntimeFolders}}".split(" ");
const ownRuntimeFiles = "{{.OwnRuntimeFiles}}".split(" ").filter(Boolean);
const runtimes = async () => (await caches.has(runtimeCache)) ? caches.open(runtimeCache) : undefined;

const patience = 3000; // ms that the host has to answer before the offline copy opens

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(family));

async function hasUsedEditor() {
  const kept = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some((request) => request.url.startsWith(`${scope}assets/editor-`));
}

/** @param {RequestCache} cache */
async function ownPage(cache) {
  const page = await fetch("./", { cache });
  return (await page.clone().text()).includes(version) ? page : undefined;
}

/**
 * What the visit has just fetched is not fetched again.
 * @param {Cache} cache
 * @param {string[]} urls
 */
function keepAll(cache, urls) {
  return Promise.all(urls.map(async (url) => {
    const whole = url.replace(/\.\d+\.gz$/, ""); // which takes the place of its parts
    return (await cache.match(whole)) ?? (await cache.match(url)) ?? cache.add(new Request(url, { cache: "force-cache" }));
  }));
}

// The page goes in last: a cache that has it is complete.
async function install() {
  const cache = await caches.open(family + version);
  const wanted = editor && (await hasUsedEditor()) ? [...assets, editor] : assets;
  await keepAll(cache, wanted);
  // Whoever has run a program can do so offline in this build too.
  const kept = await runtimes();
  if (kept && (await kept.keys()).length > 0) await keepAll(kept, ownRuntimeFiles);
  const page = (await ownPage("force-cache")) ?? (await ownPage("reload"));
  if (!page) throw new Error("the host has another build now");
  await cache.put("./", new Response(page.body, page)); // one that was redirected could not answer a visit
}

// This waits until the old build's tabs have closed, as they may still need its files.
async function activate() {
  const names = await ownCaches();
  await Promise.all(names.slice(0, names.indexOf(family + version)).map((name) => caches.delete(name)));
  const kept = await runtimes();
  for (const request of (await kept?.keys()) ?? []) {
    if (!runtimeFolders.some((folder) => request.url.includes(folder))) await kept?.delete(request);
  }
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
async function cached(request) {
  for (const name of (await ownCaches()).reverse()) {
    const response = await caches.match(request, { cacheName: name });
    if (response) return response;
  }
}

// A host can also fall silent half-way, so the page counts only once it is all here.
/** @param {Request} request */
async function fetchWhole(request) {
  const response = await fetch(request, { cache: "no-cache" });
  await response.clone().blob();
  return response;
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetchWhole(request).catch(() => Response.error());
  const inTime = await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience, Response.error()))]);
  return inTime.type === "error" || inTime.status >= 500 ? (await cached("./")) ?? fresh : inTime;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  } else if (path.startsWith("runtimes/")) {
    event.respondWith(caches.match(request, { cacheName: runtimeCache }).then((response) => response ?? fetch(request)));
  }
});
