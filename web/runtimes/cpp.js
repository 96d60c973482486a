// Runs a compiled program, in a new instance each time. All that it can call is
// the WASI shim, whose files are in memory and last for one run.
import { Limit, Run } from "./run.js";
import { serve } from "./worker.js";

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;
/** @type {Record<string, WebAssembly.Module>} */
const programs = {};

// A trap in the library can be many frames below the user's line.
Object.assign(Error, { stackTraceLimit: 40 });

serve({
  /** @param {{files: import("./worker.js").Listed[]}} request The compiler's worker has downloaded them. */
  async load({ files }) {
    shim = await import(`../../${files.find((file) => file.url.endsWith("/index.js"))?.url}`);
  },

  /** @param {import("./run.js").Request} request */
  async prepare(request) {
    programs[request.name] = await WebAssembly.compile(request.data);
  },

  /** @param {import("./run.js").Request} request */
  run(request) {
    const run = new Run(request);
    const wasi = new shim.WASI(["main", ...request.args ?? []], [], openFiles(request, run), { debug: false });
    let heap = 0;
    /** @param {number} bytes */
    const allocating = (bytes) => {
      heap += bytes >>> 0;
      if (heap > request.memory) throw new Limit("memory");
    };
    /** @type {any} */
    const instance = new WebAssembly.Instance(programs[request.name], { wasi_snapshot_preview1: wasi.wasiImport, divvy: { allocating } });
    run.start();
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

/**
 * Returns a program's three streams, and the folder that it runs in.
 * @param {import("./run.js").Request} request
 * @param {Run} run
 */
function openFiles(request, run) {
  const stdin = new shim.File(request.data, { readonly: true });
  const stdout = new shim.ConsoleStdout((bytes) => run.print(bytes));
  const stderr = new shim.ConsoleStdout((bytes) => run.stderr.write(bytes));
  // As a judge's, it is no terminal, and so is not flushed after every line.
  stdout.fd_fdstat_get = () => ({ ret: 0, fdstat: new shim.wasi.Fdstat(shim.wasi.FILETYPE_REGULAR_FILE, 0) });
  /** @param {import("@bjorn3/browser_wasi_shim").Fd} stream */
  const device = (stream) => Object.assign(new shim.File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
  const input = new shim.OpenFile(stdin);
  const folder = new shim.PreopenDirectory("/", new Map([
    ["dev", new shim.Directory([["stdin", device(input)], ["stdout", device(stdout)], ["stderr", device(stderr)]])],
  ]));
  for (const [name, data] of Object.entries(request.folder)) folder.dir.contents.set(name, new shim.File(data));
  return [input, stdout, stderr, folder];
}
