// What a run is, for both languages. app/internal/program reads the result, and words the verdict.

/**
 * @typedef {object} Request
 * @property {Uint8Array} input
 * @property {number} millis the time limit. The worker is ended if it overstays that
 * @property {number} memory the limit in bytes
 * @property {number} output the limit in bytes
 */

/** Thrown through a program to stop it. Its message is the limit that was passed. */
export class Limit extends Error {}

/** An Output keeps the start of a stream, or with `tail` its end. */
export class Output {
  /** @type {Uint8Array[]} */
  #chunks = [];
  #size = 0;

  constructor(limit = 1 << 20, tail = false) {
    this.limit = limit;
    this.tail = tail;
  }

  get overflowed() {
    return this.#size > this.limit;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.overflowed && !this.tail) return;
    this.#chunks.push(bytes.slice());
    this.#size += bytes.length;
    if (this.tail && this.#size > 2 * this.limit) {
      this.#chunks = [this.bytes()];
      this.#size = this.limit;
    }
  }

  bytes() {
    const all = new Uint8Array(this.#size);
    let at = 0;
    for (const chunk of this.#chunks) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return this.tail ? all.slice(-this.limit) : all.slice(0, this.limit);
  }
}

/** A Run gathers what a program does. */
export class Run {
  stderr = new Output(1 << 13, true);
  code = 0;
  /** The limit that stopped it: "time", "memory", "output" or "stack". */
  limit = "";
  /** The error that ended it, and where. */
  trace = "";
  #started = performance.now();

  /** @param {Request} request */
  constructor(request) {
    this.stdout = new Output(request.output);
  }

  get millis() {
    return performance.now() - this.#started;
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    this.stdout.write(bytes);
    if (this.stdout.overflowed) throw new Limit("output");
  }

  /** @param {any} error */
  stoppedBy(error) {
    if (error instanceof Limit) this.limit = error.message;
    if (/call stack size|too much recursion/.test(error.message)) this.limit = "stack";
    this.trace = `${error.message}\n${error.stack}`;
  }

  result() {
    const { code, limit, trace, millis } = this;
    return { code, limit, trace, millis, stdout: this.stdout.bytes(), stderr: this.stderr.bytes() };
  }
}
