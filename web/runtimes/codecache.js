// Has Chromium keep the machine code that it makes of the compiler, for later visits.
//
// It does so for a module that the service worker answers with from a cache. But there it keeps
// only the first snapshot that follows each fetch, and it takes one for each megabyte of new
// optimized code. So until there is a good one, that fetch waits for the compiler to be warm.
import { runtimeCache } from "./download.js";

const browserFetch = self.fetch.bind(self); // download replaces it

/** @type {(() => Promise<unknown>) | undefined} */
let save;

/**
 * Compiles a downloaded module, with the code that an earlier visit saved.
 * @param {string} url
 */
export async function compileCached(url) {
  // The host has no such file, so it must not be asked when there is no service worker.
  const withCodeCache = () => WebAssembly.compileStreaming(browserFetch(url, { cache: "only-if-cached", mode: "same-origin" }));
  const afresh = () => WebAssembly.compileStreaming(fetch(url));

  // Saved code is of use only to the version that made it. Only Chromium tells its own in this way.
  const [cache, agent] = await Promise.all([runtimeCache(), navigator.userAgentData?.getHighEntropyValues(["fullVersionList"])]);
  if (!cache || !agent) return afresh();
  const version = JSON.stringify(agent.fullVersionList), savedBy = `${url}.saved-by`;
  if ((await (await cache.match(savedBy))?.text()) === version) return withCodeCache().catch(afresh);

  // The engine knows the module by its bytes, so the snapshot is of the one in use.
  save = () => withCodeCache().then(() => cache.put(savedBy, new Response(version)));
  return afresh();
}

/** Has the next snapshot kept, unless this version of the browser has one. A failure costs only time. */
export async function saveCode() {
  await save?.().catch(() => {});
  save = undefined;
}
