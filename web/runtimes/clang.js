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

  /**
   * Runs a tool, and gives back its output or keeps that under a name. Tools write
   * to stdout because the package copies a whole file each time that it grows by 4 KB.
   * @param {{args: string[], name: string}} request
   */
  async tool({ args, name }) {
    const stdout = new Output(Infinity), stderr = new Output();
    /** @type {(output: Output) => import("@yowasp/clang").OutputStream} */
    const into = (output) => (bytes) => bytes && output.write(bytes);
    const run = args[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
    try {
      await run(args, disk, { stdout: into(stdout), stderr: into(stderr), decodeASCII: false });
    } catch (error) {
      if (!(error instanceof llvm.Exit)) throw error;
      return { code: error.code, stderr: stderr.bytes() };
    }
    if (!name) return { stdout: stdout.bytes() };
    disk[name] = stdout.bytes();
    return { stderr: stderr.bytes() };
  },
});
