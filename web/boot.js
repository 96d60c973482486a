// Downloads and starts the Go program. It stands in for go-app's own shell,
// which needs absolute URLs and a host that knows the wasm type.
"use strict";
(() => {
  const build = document.currentScript.dataset;
  const root = document.documentElement;
  const element = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // go-app stops if storage is blocked. It also deletes any key whose value looks expired,
  // though other sites may share the origin, so here only Divvy's own keys can be deleted.
  for (const name of ["localStorage", "sessionStorage"]) {
    try {
      window[name].getItem("");
    } catch {
      Object.defineProperty(window, name, { value: Object.create({ getItem: () => null }) });
    }
  }
  const { removeItem } = Storage.prototype;
  Storage.prototype.removeItem = function (key) {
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

  // The prerendered answers are the sample's, so they hide once the input is another.
  let typed = false;
  const hideSample = () => {
    root.classList.add("pending");
    if (element("input") && !typed) element("input").value = "";
  };
  const hasInput = location.hash.length > 1 || Object.keys(localStorage).some((key) => key.startsWith("divvy.draft."));
  root.classList.add("loading");
  root.classList.toggle("foreign", hasInput);
  root.classList.toggle("embed", /[#&;]embed=1/.test(location.hash));
  if (hasInput) {
    hideSample();
    parsed.then(hideSample);
  }

  // What the user does before the program runs is done again on the live page, in order.
  // That page has new elements, so each is found by its place.
  const early = [];
  const loading = new AbortController();
  const whileLoading = (type, handle) => addEventListener(type, handle, { signal: loading.signal });
  function finder(node) {
    if (node.id) return () => element(node.id);
    if (node.matches(".page")) return () => document.querySelector(".page");
    const parent = finder(node.parentElement);
    const index = [...node.parentElement.children].indexOf(node);
    return () => parent()?.children[index];
  }
  function replayLater(node, act) {
    const find = finder(node);
    early.push(() => find() && act(find()));
  }
  const send = (node, event) => node.dispatchEvent(event);
  const copyOf = (files) => [...files].reduce((copy, file) => (copy.items.add(file), copy), new DataTransfer());

  whileLoading("hashchange", hideSample);
  whileLoading("click", ({ target }) => {
    const control = target.closest(".page :is(button, tbody tr, [data-at])");
    if (!control) return;
    replayLater(control, (live) => send(live, new MouseEvent("click", { bubbles: true })));
    const current = control.parentElement.querySelector(".chosen") ?? (hasInput ? null : control.parentElement.querySelector("[aria-pressed=true]"));
    const switches = control.matches(".switch *") && control !== current;
    if (switches || control.matches(".samples *") || control.textContent === "Clear") {
      typed = false;
      hideSample();
    }
    if (switches) root.classList.add("foreign");
    if (control.matches("[aria-pressed], [role=tab]")) {
      for (const other of control.parentElement.children) other.classList.toggle("chosen", other === control);
    }
  });
  whileLoading("beforeinput", ({ target, data }) => {
    const inSample = target.id === "input" && !typed && target.selectionStart === target.selectionEnd;
    if (inSample && /\d\D+\d|[[{]/.test(data ?? "")) target.select(); // a whole input replaces it
  });
  whileLoading("input", ({ target }) => {
    if (!target.closest(".page")) return;
    const { value, selectionStart, selectionEnd } = target;
    const files = target.files && copyOf(target.files).files;
    replayLater(target, (live) => {
      Object.assign(live, files ? { files } : { value, selectionStart, selectionEnd });
      send(live, new Event(files ? "change" : "input", { bubbles: true }));
    });
    typed ||= target.id === "input";
    if (target.matches("#input, #file")) hideSample();
  });
  whileLoading("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  whileLoading("drop", (event) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    const dataTransfer = copyOf(event.dataTransfer.files);
    early.push(() => send(window, new DragEvent("drop", { dataTransfer })));
    hideSample();
  });

  function rememberFocus() {
    const focused = document.activeElement;
    if (!focused?.closest(".page")) return;
    const { selectionStart, selectionEnd } = focused;
    replayLater(focused, (live) => {
      live.focus({ preventScroll: true });
      if (live.matches("textarea")) live.setSelectionRange(selectionStart, selectionEnd);
    });
  }

  // Go handles events only once it has returned from this call.
  window.divvyStarted = () => queueMicrotask(() => {
    loading.abort();
    for (const act of early.splice(0)) act();
    root.className = "";
  });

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
    window.divvyStartWorker = (name = "") => {
      const worker = new Worker(build.worker, { name });
      worker.postMessage({ module: program.module, runtime: new URL(build.runtime, location.href).href });
      return worker;
    };
    prepareForGoApp();
    rememberFocus();
    const running = go.run(instance);
    // Without HTTPS or storage there is no offline use, and all else still works.
    keepForOffline(program.chunks).catch(() => {});
    await running;
    fail("Divvy has stopped because of a fault. Your input is saved.");
  }

  parsed.then(() => {
    if (hasInput) element("loader-text").textContent = "Loading the solver for your input…";
    element("loader-retry").onclick = () => {
      // A reload also mends a page that is older than its host, but would lose what the user has done.
      if (early.length === 0) return location.reload();
      element("loader-text").textContent = "Loading the solver…";
      element("loader-retry").hidden = true;
      start();
    };
  });
  start();
})();
