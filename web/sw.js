// Keeps one whole build for offline use. Assets are named by their content, so
// a page can only ever load those of its own build.
"use strict";
const version = "{{.Version}}";
const assets = "{{.Assets}}".split(" ");
const family = `divvy ${registration.scope} `; // other sites may share the origin

// The Run tab fills this cache on first use, and it outlives builds.
const runtimeCache = `divvy-runtimes ${registration.scope}`;
const runtimeFolders = "{{.RuntimeFolders}}".split(" ");
const runtimeScripts = "{{.RuntimeScripts}}".split(" ").filter(Boolean);
const runtimes = async () => (await caches.has(runtimeCache)) ? caches.open(runtimeCache) : undefined;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(family));

// The page goes in last: a cache that has it is complete.
async function install() {
  const cache = await caches.open(family + version);
  await Promise.all(assets.map(async (asset) => (await cache.match(asset)) ?? cache.add(asset)));
  await (await runtimes())?.addAll(runtimeScripts);
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(version)) throw new Error("the host has another build now");
  await cache.put("./", page);
}

// This waits until the old build's tabs have closed, as they may still need its files.
async function activate() {
  const names = await ownCaches();
  await Promise.all(names.slice(0, names.indexOf(family + version)).map((name) => caches.delete(name)));
  const kept = await runtimes();
  for (const request of (await kept?.keys()) ?? []) {
    if (!runtimeFolders.some((folder) => request.url.includes(folder))) await kept.delete(request);
  }
  await clients.claim();
}

async function cached(request) {
  for (const name of (await ownCaches()).reverse()) {
    const response = await caches.match(request, { cacheName: name });
    if (response) return response;
  }
}

async function page(request) {
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  return fresh.type === "error" || fresh.status >= 500 ? (await cached("./")) ?? fresh : fresh;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  } else if (path.startsWith("runtimes/")) {
    event.respondWith(caches.match(request, { cacheName: runtimeCache }).then((response) => response ?? fetch(request)));
  }
});
