// Hosts Clang and LLVM's tools. No program runs here, so this worker outlives those that hang.
import { Output } from "./run.js";
import { download, runtimeCache, serve } from "./worker.js";

/** @type {typeof import("@yowasp/clang") & {runClang: import("@yowasp/clang").Command}} */
let llvm;

/** What the tools have been given and have made. @type {import("@yowasp/clang").Tree} */
let disk = {};

/** The address of the compiler, which names its version. */
let compiler = "";

serve({
  /** @param {{files: import("./worker.js").Listed[], cachedOnly: boolean}} request */
  async load({ files, cachedOnly }) {
    const urlOf = await download(files, cachedOnly);
    /** @param {string} name */
    const text = async (name) => (await fetch(name)).text();
    const include = { "prelude.h": await text("prelude.h"), bits: { "stdc++.h": await text("stdcxx.h") } };
    disk = { "support.cpp": await text("support.cpp"), "checks.cpp": await text("checks.cpp"), include };
    compiler = urlOf("bundle.js");
    llvm = await import(compiler);
    await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  },

  /** @param {{name: string, data: Uint8Array}} request */
  write({ name, data }) {
    disk[name] = data;
  },

  tool,

  /**
   * As tool, for a file that is the same for every program, and so is kept between visits.
   * Its sources are in this script's folder, whose entries go from the cache when they change.
   * @param {{args: string[], name: string}} request
   */
  async keep({ args, name }) {
    const cache = await runtimeCache();
    const key = new URL(name, import.meta.url), recipe = [compiler, ...args].join(" ");
    const kept = await cache?.match(key);
    const content = kept?.headers.get("Recipe") === recipe && await kept.arrayBuffer().catch(() => undefined);
    if (content) {
      disk[name] = new Uint8Array(content);
      return;
    }
    const answer = await tool({ args, name });
    const made = /** @type {Uint8Array<ArrayBuffer>} */ (disk[name]);
    if (!answer.code) await cache?.put(key, new Response(made, { headers: { Recipe: recipe } })).catch(() => {});
    return answer;
  },
});

/**
 * Runs a tool, and gives back its output or puts that on the disk under a name. Tools write
 * to stdout because the package copies a whole file each time that it grows by 4 KB.
 * @param {{args: string[], name: string}} request
 */
async function tool({ args, name }) {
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
}
