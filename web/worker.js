// Runs the Go program that the page has already compiled. Starting it without
// a pause means that it is listening before the next message is delivered.
"use strict";
addEventListener("message", ({ data: { module, runtime } }) => {
  importScripts(runtime);
  const go = new Go();
  go.run(new WebAssembly.Instance(module, go.importObject))
    .finally(() => reportError(new Error("the solver exited")));
}, { once: true });
