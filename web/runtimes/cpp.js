// Runs a compiled program, in a new instance each time. All that it can call is
// the WASI shim, which has three streams and no files.
import { Limit, Run } from "./run.js";
import { serve } from "./worker.js";

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;
/** @type {WebAssembly.Module} */
let program;

// A trap in the library can be many frames below the user's line.
Object.assign(Error, { stackTraceLimit: 40 });

serve({
  /** @param {{files: import("./worker.js").Listed[]}} request The compiler's worker has downloaded them. */
  async load({ files }) {
    shim = await import(`../../${files.find((file) => file.url.endsWith("/index.js"))?.url}`);
  },

  /** @param {{program: Uint8Array<ArrayBuffer>}} request */
  async prepare(request) {
    program = await WebAssembly.compile(request.program);
  },

  /** @param {import("./run.js").Request} request */
  run(request) {
    const wasi = new shim.WASI(["main"], [], [
      new shim.OpenFile(new shim.File(request.input, { readonly: true })),
      new shim.ConsoleStdout((bytes) => run.print(bytes)),
      new shim.ConsoleStdout((bytes) => run.stderr.write(bytes)),
    ], { debug: false });
    let heap = 0;
    /** @param {number} bytes */
    const allocating = (bytes) => {
      heap += bytes >>> 0;
      if (heap > request.memory) throw new Limit("memory");
    };
    /** @type {any} */
    const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport, divvy: { allocating } });
    const run = new Run(request);
    try {
      run.code = wasi.start(instance);
    } catch (error) {
      run.stoppedBy(error);
      // The stack in memory grows down to address 0.
      if (instance.exports.__stack_pointer.value < 0) run.limit = "stack";
    }
    return run.result();
  },
});
