// Undoes delta in cmd/site/wasm_delta.go, which explains it. The build puts this before boot.js.
"use strict";
/* exported undoDelta */

/** @returns {TransformStream<Uint8Array, Uint8Array>} */
function undoDelta() {
  const last = new Uint8Array(6);
  const between = new Int32Array(3); // the loop's variables, from one piece to the next

  /** @param {Uint8Array} wasm */
  function restore(wasm) {
    const beforeAddress = 0x00_20_01_42, beforeJump = 0x21_00_0c, beforeUnwind = 0x21_01_0d, addressSize = 5;
    let recent = between[0], next = between[1], end = between[2];
    for (let i = 0; i < wasm.length; i++) {
      if (next < end) wasm[i] = last[next++] += wasm[i];
      recent = recent << 8 | wasm[i];
      const three = recent & 0xffffff;
      if (recent === beforeAddress) {
        next = 0;
        end = addressSize;
      } else if (three === beforeJump || three === beforeUnwind) {
        next = addressSize;
        end = addressSize + 1;
      }
    }
    between.set([recent, next, end]);
    return wasm;
  }

  // It works on a copy, as the original may be kept for offline use.
  return new TransformStream({ transform: (piece, queue) => queue.enqueue(restore(piece.slice())) });
}
