// Downloads and starts the Go program. It stands in for go-app's own shell,
// which needs absolute URLs and a host that knows the wasm type.
"use strict";
/* global recordEarlyActions, undoDelta */
(() => {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const build = /** @type {Record<string, string>} */ (element("boot").dataset);
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // go-app stops if storage is blocked. It also deletes any key whose value looks expired,
  // though other sites may share the origin, so here only Divvy's own keys can be deleted.
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].getItem("");
    } catch {
      Object.defineProperty(window, name, { value: Object.create({ getItem: () => null }) });
    }
  }
  const { removeItem } = Storage.prototype;
  Storage.prototype.removeItem = function (/** @type {string} */ key) {
    if (key.startsWith("divvy.")) removeItem.call(this, key);
  };
  window.goappGetenv = () => "";

  // go-app dies on a stray % in the address, and mounts over whatever is first in the body.
  function prepareForGoApp() {
    const escaped = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (escaped !== location.href) history.replaceState(history.state, "", escaped);
    const page = document.querySelector("body > .page");
    while (page?.previousElementSibling) page.after(page.previousElementSibling);
  }

  const hasInput = location.hash.length > 1 || Object.keys(localStorage).some((key) => key.startsWith("divvy.draft."));
  const early = recordEarlyActions(hasInput, parsed);
  root.classList.add("loading");
  root.classList.toggle("embed", /[#&;]embed=1/.test(location.hash));

  // Go handles events only once it has returned from this call.
  window.divvyStarted = () => queueMicrotask(() => {
    early.replay();
    root.className = "";
  });

  // Resolves to the compiled program and the bytes that it came as.
  async function download() {
    const response = await fetch(build.wasm);
    if (!response.ok || !response.body) throw new Error(`the host answered with status ${response.status}`, { cause: response });
    const reader = response.body.getReader();
    const { value: first = new Uint8Array() } = await reader.read();
    // The file is gzipped for hosts that compress nothing, but some inflate it on the way.
    const packed = first[0] === 0x1f;
    const size = Number(packed ? build.packed : build.full);
    /** @type {BlobPart[]} */
    const chunks = [];
    let received = 0;
    /** @type {(queue: ReadableStreamDefaultController, chunk: typeof first) => void} */
    const pass = (queue, chunk) => {
      chunks.push(chunk);
      queue.enqueue(chunk);
      received += chunk.length;
      element("loader-bar")?.setAttribute("value", String(received / size));
    };
    const stream = new ReadableStream({
      start: (queue) => pass(queue, first),
      async pull(queue) {
        const { done, value } = await reader.read();
        if (done) queue.close();
        else pass(queue, value);
      },
    });
    const wasm = (packed ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).pipeThrough(undoDelta());
    const module = await WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
    return { module, chunks };
  }

  const buildCache = async () => caches.open(`divvy ${new URL(".", location.href)} ${build.version}`);

  /**
   * Hands the download to the service worker's cache, so that it is not fetched twice.
   * @param {BlobPart[]} chunks
   */
  async function keepForOffline(chunks) {
    const cache = await buildCache();
    if (!(await cache.match(build.wasm))) await cache.put(build.wasm, new Response(new Blob(chunks)));
    await navigator.serviceWorker.register("sw.js");
  }

  // Asked when a file fails to load: a deploy may have removed it.
  window.divvySiteChanged = async () => {
    const page = await fetch(location.pathname, { cache: "no-store", signal: AbortSignal.timeout(5000) }).then((r) => r.text()).catch(() => "");
    const changed = page.includes('id="boot"') && !page.includes(build.version);
    if (changed) dispatchEvent(new Event("divvy-site-changed"));
    return changed;
  };

  // A box of code stays a plain textarea if the site has no editor, or until that has loaded.
  /** @type {Promise<typeof import("./editor.js") | undefined> | undefined} */
  let editor;
  window.divvyUpdateEditor = async (box, settings) => (await (editor ??= loadEditor()))?.update(box, settings);

  async function loadEditor() {
    if (!build.editor) return;
    const request = new Request(build.editor, { cache: "force-cache" });
    try {
      const module = await import(request.url);
      buildCache().then(async (cache) => (await cache.match(request)) ?? cache.add(request)).catch(() => {});
      return module;
    } catch {
      window.divvySiteChanged();
    }
  }

  function whatTheBrowserLacks() {
    if (!window.WebAssembly?.compileStreaming) return "Divvy needs WebAssembly, which this browser lacks or has turned off.";
    if (!window.DecompressionStream) return "This browser is too old to unpack the solver: it lacks DecompressionStream.";
  }

  // A page without an origin may neither fetch nor start a worker, whatever else seems to be wrong.
  function whatThePlaceForbids() {
    if (location.protocol === "file:") return "Divvy cannot run from a file. Put its folder on a web server.";
    if (window.origin === "null") return "This frame’s sandbox blocks the solver. The page that embeds it must add allow-same-origin.";
  }

  /** @param {any} error */
  function whyItDidNotLoad(error) {
    if (error.cause instanceof Response) return `The solver could not be downloaded: ${error.message}.`;
    if (error instanceof RangeError) return "The browser has too little memory to start the solver. Close some tabs.";
    if (error instanceof WebAssembly.CompileError) return `The browser refused to compile the solver. It says: ${error.message}`;
    return "The solver could not be downloaded. Check your connection.";
  }

  /** @param {string} message */
  async function fail(message) {
    await parsed;
    root.classList.add("failed");
    element("loader-text").setAttribute("role", "alert");
    element("loader-text").textContent = message;
    element("loader-retry").hidden = false;
  }

  async function start() {
    root.classList.remove("failed");
    const lack = whatTheBrowserLacks();
    if (lack) return fail(`${lack} Divvy works in Chrome 111, Firefox 121, Safari 16.4 and later.`);
    let program, go, instance;
    try {
      [program] = await Promise.all([download(), parsed]);
      go = new Go();
      instance = await WebAssembly.instantiate(program.module, go.importObject);
    } catch (error) {
      return fail(whatThePlaceForbids() ?? whyItDidNotLoad(error));
    }
    window.divvyStartWorker = (name = "") => {
      const worker = new Worker(build.worker, { name });
      worker.addEventListener("error", window.divvySiteChanged);
      worker.postMessage({ module: program.module, runtime: new URL(build.runtime, location.href).href });
      return worker;
    };
    prepareForGoApp();
    early.rememberFocus();
    const running = go.run(instance);
    // Without HTTPS or storage there is no offline use, and all else still works.
    keepForOffline(program.chunks).catch(() => {});
    await running;
    fail(whatThePlaceForbids() ?? "Divvy has stopped because of a fault. Your input is saved.");
  }

  parsed.then(() => {
    if (hasInput) element("loader-text").textContent = "Loading the solver for your input…";
    element("loader-retry").onclick = () => {
      // A reload also mends a page that is older than its host, but would lose what the user has done.
      if (!early.any()) return location.reload();
      element("loader-text").textContent = "Loading the solver…";
      element("loader-retry").hidden = true;
      start();
    };
  });
  start();
})();
