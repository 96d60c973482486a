// A Python program can use all that its worker can. Not every host sends a
// Content-Security-Policy, and none would guard our storage, so the worker gives all that up.

/** The globals that only compute. Naming these, and not the others, also covers what browsers add later. */
const harmless = new Set(`
  globalThis self undefined NaN Infinity isFinite isNaN parseFloat parseInt
  Object Function Array Boolean Number BigInt String Symbol Date RegExp Math JSON Reflect Proxy Promise Iterator
  Map Set WeakMap WeakSet WeakRef FinalizationRegistry WebAssembly TextDecoder TextEncoder performance crypto console
  Error EvalError RangeError ReferenceError SyntaxError TypeError
  ArrayBuffer DataView Int8Array Int16Array Int32Array BigInt64Array Float32Array Float64Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array`.trim().split(/\s+/));

/** Takes from this worker, for good, every way to the network, to storage and to other workers, and its timers. */
export function lockDown() {
  // Most of a worker's powers, fetch and caches among them, are on its prototypes.
  for (let holder = self; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (harmless.has(name) || Reflect.deleteProperty(holder, name)) continue;
      if (typeof Reflect.get(holder, name) !== "number") throw new Error(`this browser cannot take ${name} from a program`);
    }
  }
}

/**
 * import() is syntax, and cannot be deleted, so no new code may be made. This must
 * come before Pyodide loads, as that keeps a reference to Function where a program finds it.
 */
export function forbidNewCode() {
  Reflect.deleteProperty(self, "eval");
  for (const example of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    const prototype = Object.getPrototypeOf(example);
    const refuse = function () {
      throw new EvalError("a program cannot run JavaScript");
    };
    refuse.prototype = prototype; // for instanceof
    Object.defineProperty(prototype, "constructor", { value: refuse });
  }
  Reflect.set(self, "Function", Function.prototype.constructor);
}
