// Runs a compiled program, in a new instance each time. All that it can call is
// the WASI shim, whose files are in memory and last for one run.
import { Limit, Run } from "./run.js";
import { serve } from "./worker.js";

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;
/** @type {Record<string, WebAssembly.Module>} */
const programs = {};

/** How many stack traces show where a checked build is when its time is up. */
const SAMPLES = 100;

// A trap in the library can be many frames below the user's line.
Object.assign(Error, { stackTraceLimit: 40 });

serve({
  /** @param {{files: import("./download.js").Listed[]}} request The compiler's worker has downloaded them. */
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
    /** What a checked build tells: Checks in app/internal/program. @type {{fault?: object, lapse?: object, samples: unknown[]}} */
    const checks = { samples: [] };
    // support.cpp and checks.cpp say what these are for.
    const divvy = {
      /** @param {number} bytes */
      allocating(bytes) {
        heap += bytes >>> 0;
        if (heap > request.memory) throw new Limit("memory");
      },
      /** @type {(fatal: number, at: number, length: number, line: number) => void} */
      report(fatal, at, length, line) {
        const cause = new TextDecoder().decode(new Uint8Array(instance.exports.memory.buffer, at, length));
        checks[fatal ? "fault" : "lapse"] = { cause, line, trace: new Error().stack };
      },
      overdue() {
        if (run.millis <= request.millis) return false;
        if (checks.samples.push(new Error().stack) === SAMPLES) throw new Limit("time");
        return true;
      },
    };
    /** @type {any} */
    const instance = new WebAssembly.Instance(programs[request.name], { wasi_snapshot_preview1: wasi.wasiImport, divvy });
    run.start();
    try {
      run.code = wasi.start(instance);
    } catch (error) {
      run.stoppedBy(error);
      // The stack in memory grows down to address 0.
      if (instance.exports.__stack_pointer.value < 0) run.limit = "stack";
    }
    return { ...run.result(), ...checks };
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
