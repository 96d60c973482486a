// Hosts Clang and LLVM's tools. No program runs here, so this worker outlives those that hang.
import { Output } from "./run.js";
import { download, serve } from "./worker.js";

/** @type {typeof import("@yowasp/clang") & {runClang: import("@yowasp/clang").Command}} */
let llvm;

/** What the tools have been given and have made. @type {import("@yowasp/clang").Tree} */
let disk = {};

serve({
  /** @param {{files: import("./worker.js").Listed[]}} request */
  async load({ files }) {
    const urlOf = await download(files);
    /** @param {string} name */
    const text = async (name) => (await fetch(name)).text();
    const include = { "prelude.h": await text("prelude.h"), bits: { "stdc++.h": await text("stdcxx.h") } };
    disk = { "support.cpp": await text("support.cpp"), include };
    llvm = await import(urlOf("bundle.js"));
    await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  },

  /** @param {{name: string, data: Uint8Array}} request */
  write({ name, data }) {
    disk[name] = data;
  },

  /** @param {{name: string}} request */
  read: ({ name }) => ({ data: disk[name] }),

  /** @param {{args: string[]}} request */
  async tool({ args }) {
    const output = new Output();
    /** @param {Uint8Array | null} bytes */
    const write = (bytes) => bytes && output.write(bytes);
    const run = args[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
    try {
      disk = await run(args, disk, { stdout: write, stderr: write, decodeASCII: false }) ?? disk;
      return { ok: true, output: output.bytes() };
    } catch (error) {
      if (!(error instanceof llvm.Exit)) throw error;
      return { ok: false, output: output.bytes() };
    }
  },
});
