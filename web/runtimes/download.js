// Gets a runtime's files, from the cache or else from the host.
import { reportProgress } from "./worker.js";

/**
 * A file of a runtime, or a part of a large one, as cmd/site lists it.
 * @typedef {object} Listed
 * @property {string} url from the site's root
 * @property {number} size as it is sent
 * @property {number} full once inflated
 * @property {string} digests of it as it is sent, and once inflated
 */

const site = new URL("../../", import.meta.url);

/**
 * Opens the cache that the service worker answers from. An entry lasts as long as its folder is part of the site.
 * Without HTTPS or storage there is none, and all but offline use still works.
 */
export const runtimeCache = async () => self.caches?.open(`divvy-runtimes ${site}`).catch(() => undefined);

/**
 * Gets a runtime's files, reporting progress.
 * From then on, fetch answers with those files, whole, inflated and typed, whatever the host would do.
 * @param {Listed[]} files
 * @param {boolean} cachedOnly fail rather than download anything but our own scripts
 * @returns {Promise<(name: string) => string>} the URL of a file, by its name
 */
export async function download(files, cachedOnly = false) {
  const cache = await runtimeCache();
  /** Whole files and parts, by address. @type {Map<string, Blob>} */
  const blobs = new Map();
  /** @param {string} url */
  const findKept = async (url) => {
    const blob = await (await cache?.match(url))?.blob();
    return blob && blobs.set(url, blob);
  };
  await Promise.all(files.map(async (file) => (await findKept(wholeAddress(file))) ?? findKept(address(file))));

  const missing = files.filter((file) => !blobs.has(wholeAddress(file)) && !blobs.has(address(file)));
  const ownFolder = new URL(".", import.meta.url).href;
  if (cachedOnly && missing.some((file) => !address(file).startsWith(ownFolder))) fail("it has not been downloaded");

  const report = progressOf(files, missing);
  /** @param {Listed} file */
  const get = async (file) => {
    // The browser's own cache may hold a damaged copy, which only "reload" replaces.
    const blob = (await fetchChecked(file, "default", report)) ?? (await fetchChecked(file, "reload", () => {})) ??
      fail(`${baseName(wholeAddress(file))} arrived damaged`);
    await cache?.put(address(file), typed(file.url, blob)).catch(() => {});
    blobs.set(address(file), blob);
  };
  await Promise.all(missing.filter((file) => !isPart(file)).map(get));
  // Parts come one at a time, so that an interruption costs only one.
  for (const part of missing.filter(isPart)) await get(part);
  reportProgress(1);

  /** @param {string} url */
  const partsOf = (url) => files.filter((file) => wholeAddress(file) === url);
  /** @param {string} url */
  const whole = (url) => typed(url, blobs.get(url) ?? joined(partsOf(url).map((part) => {
    const blob = /** @type {Blob} */ (blobs.get(address(part)));
    return blob.size === part.full ? blob.stream() : blob.stream().pipeThrough(new DecompressionStream("gzip"));
  })));
  // Where there is room, a whole file takes the place of its parts, so that later visits inflate nothing.
  const urls = [...new Set(files.map(wholeAddress))];
  await Promise.allSettled(urls.filter((url) => !blobs.has(url)).map(async (url) => {
    await cache?.put(url, whole(url));
    if (await findKept(url)) await Promise.all(partsOf(url).map((part) => cache?.delete(address(part))));
  }));

  /** @param {string} name */
  const urlOf = (name) => urls.find((url) => baseName(url) === baseName(name)) ?? fail(`${name} is not part of this runtime`);
  self.fetch = async (url) => whole(urlOf(String(url)));
  return urlOf;
}

/**
 * Returns a function that counts the bytes that arrive, and reports each percent.
 * @param {Listed[]} files
 * @param {Listed[]} missing
 * @returns {(bytes: number) => void}
 */
function progressOf(files, missing) {
  const [total, due] = [files, missing].map((list) => list.reduce((sum, file) => sum + file.size, 0));
  let received = total - due;
  return (bytes) => {
    const percent = Math.floor(100 * received / total);
    received += bytes;
    if (Math.floor(100 * received / total) > percent) reportProgress(Math.min(1, received / total));
  };
}

/**
 * Returns nothing for what is not the file, such as a portal's login page, which must not be kept for ever.
 * @param {Listed} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} report
 */
async function fetchChecked(file, cache, report) {
  const response = await fetch(address(file), { cache });
  if (!response.ok || !response.body) return fail(`${baseName(wholeAddress(file))}: status ${response.status}`);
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

/**
 * Where the cache has the file that this is a part of. The host has nothing there.
 * @param {Listed} part
 */
const wholeAddress = (part) => address(part).replace(/\.\d+\.gz$/, "");

/** @param {Listed} file */
const isPart = (file) => file.url.endsWith(".gz");

/** @param {string} url */
const baseName = (url) => url.slice(url.lastIndexOf("/") + 1);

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
