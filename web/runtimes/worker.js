// What the three runtime workers share: taking requests, and getting their files.

/**
 * A file of a runtime, or a part of a large one, as cmd/site lists it.
 * @typedef {object} Listed
 * @property {string} url from the site's root
 * @property {number} size as it is sent
 * @property {number} full once inflated
 * @property {string} digests of it as it is sent, and once inflated
 */

const site = new URL("../../", import.meta.url);
/** Where answers and progress go. @type {{postMessage(message: object): void}} */
let caller = self;

/**
 * What a method gives back: Answer in app/internal/program.
 * @typedef {{stdout?: Uint8Array, stderr?: Uint8Array} & Record<string, unknown>} Answer
 */

/**
 * Takes a port to the tester from the page, and answers each {method, ...fields} on it with {facts, stdout, stderr} or {error}.
 * @param {Record<string, (request: any) => Answer | void | Promise<Answer | void>>} methods
 */
export function serve(methods) {
  /** @param {MessageEvent} event */
  const answer = async ({ data }) => {
    try {
      const { stdout = new Uint8Array(), stderr = new Uint8Array(), ...facts } = (await methods[data.method](data)) ?? {};
      caller.postMessage({ facts: JSON.stringify(facts), stdout, stderr });
    } catch (error) {
      caller.postMessage({ error: String(Object(error).message ?? error) });
    }
  };
  addEventListener("message", ({ ports: [port] }) => {
    caller = port;
    port.onmessage = answer;
  }, { once: true });
}

/**
 * Opens the cache that the service worker answers from. An entry lasts as long as its folder is part of the site.
 * Without HTTPS or storage there is none, and all but offline use still works.
 */
export const runtimeCache = async () => self.caches?.open(`divvy-runtimes ${site}`).catch(() => undefined);

/**
 * Gets a runtime's files, reporting {progress}, and keeps each part as it arrives.
 * From then on, fetch answers with those files, whole, inflated and typed, whatever the host would do.
 * @param {Listed[]} files
 * @param {boolean} cachedOnly fail rather than download anything but our own scripts
 * @returns {Promise<(name: string) => string>} the URL of a file, by its name
 */
export async function download(files, cachedOnly = false) {
  const cache = await runtimeCache();
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @param {number} bytes */
  const report = (bytes) => {
    const percent = Math.floor(100 * received / total);
    received += bytes;
    if (Math.floor(100 * received / total) > percent) caller.postMessage({ progress: Math.min(1, received / total) });
  };

  /** @type {Map<Listed, Blob>} */
  const blobs = new Map();
  await Promise.all(files.map(async (file) => {
    const blob = await (await cache?.match(address(file)))?.blob();
    if (!blob) return;
    blobs.set(file, blob);
    received += file.size;
  }));
  const missing = files.filter((file) => !blobs.has(file));
  const ownFolder = new URL(".", import.meta.url).href;
  if (cachedOnly && missing.some((file) => !address(file).startsWith(ownFolder))) fail("it has not been downloaded");

  /** @param {Listed} file */
  const get = async (file) => {
    // The browser's own cache may hold a damaged copy, which only "reload" replaces.
    const blob = (await fetchChecked(file, "default", report)) ?? (await fetchChecked(file, "reload", () => {})) ?? fail(`${baseName(file.url)} arrived damaged`);
    await cache?.put(address(file), typed(file.url, blob)).catch(() => {});
    blobs.set(file, blob);
  };
  const isGzipped = (/** @type {Listed} */ file) => file.url.endsWith(".gz");
  await Promise.all(missing.filter((file) => !isGzipped(file)).map(get));
  // The large ones come one at a time, so that an interruption costs only one.
  for (const part of missing.filter(isGzipped)) await get(part);
  caller.postMessage({ progress: 1 });

  /** @param {unknown} url */
  const partsOf = (url) => {
    const parts = files.filter((file) => baseName(file.url) === baseName(String(url)));
    return parts.length > 0 ? parts : fail(`${url} is not part of this runtime`);
  };
  self.fetch = async (url) => typed(String(url), joined(partsOf(url).map((part) => {
    const blob = /** @type {Blob} */ (blobs.get(part));
    return blob.size === part.full ? blob.stream() : blob.stream().pipeThrough(new DecompressionStream("gzip"));
  })));
  return (name) => address(partsOf(name)[0]);
}

/**
 * Returns nothing for what is not the file, such as a portal's login page, which must not be kept for ever.
 * @param {Listed} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} report
 */
async function fetchChecked(file, cache, report) {
  const response = await fetch(address(file), { cache });
  if (!response.ok || !response.body) return fail(`${baseName(file.url)}: status ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    const inflated = chunks[0][0] !== 0x1f; // some hosts do that on the way
    report(next.value.length * (inflated ? file.size / file.full : 1));
  }
  const blob = new Blob(chunks);
  // Without HTTPS a browser has no digests, but it keeps nothing either, and gzip has a checksum.
  const intact = crypto.subtle ? file.digests.includes(await digest(blob)) : blob.size === file.size || blob.size === file.full;
  return intact ? blob : undefined;
}

/**
 * The same as digest in cmd/site.
 * @param {Blob} blob
 */
async function digest(blob) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()), 0, 6);
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {ReadableStream[]} streams */
function joined(streams) {
  const { readable, writable } = new TransformStream();
  const pipeAll = async () => {
    for (const stream of streams) await stream.pipeTo(writable, { preventClose: true });
    await writable.close();
  };
  pipeAll().catch(() => {}); // the reader gets the error
  return readable;
}

/** @param {Listed} file */
const address = (file) => new URL(file.url, site).href;

/** @param {string} url */
const baseName = (url) => url.slice(url.lastIndexOf("/") + 1).replace(/\.\d+\.gz$/, "");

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
