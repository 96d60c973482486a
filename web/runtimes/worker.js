// What the three runtime workers share: taking requests, and getting their files.

/**
 * A file of a runtime, as cmd/site lists it.
 * @typedef {object} Listed
 * @property {string} url from the site's root
 * @property {number} size as it is sent
 * @property {number} full once inflated
 */

const site = new URL("../../", import.meta.url);
const post = postMessage.bind(self); // the Python worker gives up the global one

/**
 * What a method gives back: Answer in app/internal/program.
 * @typedef {{stdout?: Uint8Array, stderr?: Uint8Array, code?: number, limit?: string, trace?: string, millis?: number}} Answer
 */

/**
 * Answers each message {method, ...fields} with {facts, stdout, stderr} or {error}.
 * @param {Record<string, (request: any) => Answer | void | Promise<Answer | void>>} methods
 */
export function serve(methods) {
  addEventListener("message", async ({ data }) => {
    try {
      const { stdout = new Uint8Array(), stderr = new Uint8Array(), ...facts } = (await methods[data.method](data)) ?? {};
      post({ facts: JSON.stringify(facts), stdout, stderr });
    } catch (error) {
      post({ error: String(Object(error).message ?? error) });
    }
  });
}

/**
 * Gets a runtime's files, reporting {progress}, and keeps them where the service worker finds them.
 * From then on, fetch answers with those files, inflated and typed, whatever the host would do.
 * @param {Listed[]} files
 * @returns {Promise<(name: string) => string>} the URL of a file, by its name
 */
export async function download(files) {
  // Without HTTPS or storage there is no offline use, and all else still works.
  const cache = await self.caches?.open(`divvy-runtimes ${site}`).catch(() => undefined);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @param {number} bytes */
  const report = (bytes) => {
    const percent = Math.floor(100 * received / total);
    received += bytes;
    if (Math.floor(100 * received / total) > percent) post({ progress: Math.min(1, received / total) });
  };

  /** @type {Map<string, {url: string, blob: Blob, packed: boolean}>} */
  const byName = new Map();
  await Promise.all(files.map(async (file) => {
    const url = new URL(file.url, site).href;
    let blob = await (await cache?.match(url))?.blob();
    if (blob) {
      received += file.size;
    } else {
      blob = await fetchWhole(url, file, report);
      await cache?.put(url, typed(url, blob)).catch(() => {});
    }
    byName.set(baseName(url), { url, blob, packed: blob.size !== file.full });
  }));
  post({ progress: 1 });

  /** @param {unknown} url */
  const find = (url) => byName.get(baseName(String(url))) ?? fail(`${url} is not part of this runtime`);
  self.fetch = async (url) => {
    const { blob, packed } = find(url);
    return typed(String(url), packed ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob);
  };
  return (name) => find(name).url;
}

/**
 * @param {string} url
 * @param {Listed} file
 * @param {(bytes: number) => void} report
 */
async function fetchWhole(url, file, report) {
  const response = await fetch(url);
  if (!response.ok || !response.body) return fail(`${baseName(url)}: status ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    const inflated = chunks[0][0] !== 0x1f; // some hosts do that on the way
    report(next.value.length * (inflated ? file.size / file.full : 1));
  }
  // A portal's login page, or half a file, must not be kept for ever.
  const blob = new Blob(chunks);
  return blob.size === file.size || blob.size === file.full ? blob : fail(`${baseName(url)} arrived damaged`);
}

/** @param {string} url */
const baseName = (url) => url.slice(url.lastIndexOf("/") + 1).replace(/\.gz$/, "");

/**
 * @param {string} url
 * @param {BodyInit} body
 */
function typed(url, body) {
  const type = url.endsWith(".js") ? "text/javascript" : url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  throw new Error(message);
}
