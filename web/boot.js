// Downloads and starts the Go program. It stands in for go-app's own shell,
// which needs absolute URLs and a host that knows the wasm type.
"use strict";
(() => {
  const build = document.currentScript.dataset;
  const root = document.documentElement;
  const element = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // go-app stops if storage is blocked, and on a stray % in the address.
  for (const name of ["localStorage", "sessionStorage"]) {
    try {
      window[name].getItem("");
    } catch {
      Object.defineProperty(window, name, { value: Object.create({ getItem: () => null }) });
    }
  }
  const mendAddress = () => {
    const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (mended !== location.href) history.replaceState(null, "", mended);
  };
  window.goappGetenv = () => "";

  // The prerendered answers are the sample's, so they hide once the input is another.
  const hideSample = () => {
    root.classList.add("pending");
    const input = element("input");
    if (input && !input.dataset.typed) input.value = "";
  };
  const onEarlyInput = (event) => {
    event.target.dataset.typed = "yes";
    root.classList.add("typed");
    hideSample();
  };
  const hasInput = location.hash.length > 1 || Object.keys(localStorage).some((key) => key.startsWith("divvy.draft."));
  root.classList.add("loading");
  root.classList.toggle("foreign", hasInput);
  root.classList.toggle("embed", /[#&]embed=1/.test(location.hash));
  addEventListener("input", onEarlyInput);
  addEventListener("hashchange", hideSample);
  if (hasInput) {
    hideSample();
    parsed.then(hideSample);
  }

  window.divvyStarted = () => {
    removeEventListener("input", onEarlyInput);
    removeEventListener("hashchange", hideSample);
    root.className = "";
  };

  // Resolves to the compiled program and the bytes that it came as.
  async function download() {
    const response = await fetch(build.wasm);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [(await reader.read()).value];
    let received = chunks[0].length;
    let stream = new ReadableStream({
      start: (queue) => queue.enqueue(chunks[0]),
      async pull(queue) {
        const { done, value } = await reader.read();
        if (done) return queue.close();
        chunks.push(value);
        queue.enqueue(value);
        received += value.length;
        element("loader-bar")?.setAttribute("value", received / build.size);
      },
    });
    // The file is gzipped for hosts that compress nothing, but some inflate it on the way.
    if (chunks[0][0] === 0x1f) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
    return { module, chunks };
  }

  // Hands the download to the service worker's cache, so that it is not fetched twice.
  async function keepForOffline(chunks) {
    const cache = await caches.open(`divvy ${new URL(".", location.href)} ${build.version}`);
    if (!(await cache.match(build.wasm))) await cache.put(build.wasm, new Response(new Blob(chunks)));
    await navigator.serviceWorker.register("sw.js");
  }

  async function fail(message) {
    await parsed;
    root.classList.add("failed");
    element("loader-text").setAttribute("role", "alert");
    element("loader-text").textContent = message;
    element("loader-retry").hidden = false;
  }

  async function start() {
    root.classList.remove("failed");
    if (!window.WebAssembly?.compileStreaming || !window.DecompressionStream) {
      return fail("Divvy needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current browser.");
    }
    let program, go, instance;
    try {
      [program] = await Promise.all([download(), parsed]);
      go = new Go();
      instance = await WebAssembly.instantiate(program.module, go.importObject);
    } catch {
      return fail("The solver could not be downloaded. Check your connection.");
    }
    window.divvyStartWorker = () => {
      const worker = new Worker(build.worker);
      worker.postMessage({ module: program.module, runtime: new URL(build.runtime, location.href).href });
      return worker;
    };
    mendAddress();
    const running = go.run(instance);
    // Without HTTPS or storage there is no offline use, and all else still works.
    keepForOffline(program.chunks).catch(() => {});
    await running;
    delete element("input")?.dataset.typed;
    fail("Divvy has stopped because of a fault. Your input is saved.");
  }

  parsed.then(() => {
    if (hasInput) element("loader-text").textContent = "Loading the solver for your input…";
    element("loader-retry").onclick = () => {
      // A reload also mends a page that is older than its host, but would lose typed text.
      if (!element("input")?.dataset.typed) return location.reload();
      element("loader-text").textContent = "Loading the solver…";
      element("loader-retry").hidden = true;
      start();
    };
  });
  start();
})();
