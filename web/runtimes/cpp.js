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

  /** @param {import("./run.js").Request} request */
  async prepare(request) {
    program = await WebAssembly.compile(request.data);
  },

  /** @param {import("./run.js").Request} request */
  run(request) {
    const stdout = new shim.ConsoleStdout((bytes) => run.print(bytes));
    // As a judge's, it is no terminal, and so is not flushed after every line.
    stdout.fd_fdstat_get = () => ({ ret: 0, fdstat: new shim.wasi.Fdstat(shim.wasi.FILETYPE_REGULAR_FILE, 0) });
    const wasi = new shim.WASI(["main"], [], [
      new shim.OpenFile(new shim.File(request.data, { readonly: true })),
      stdout,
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
