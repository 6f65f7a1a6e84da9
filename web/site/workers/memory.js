// Stands in for `fork`: the interpreter's memory is copied once, and put back before each run.

/**
 * @typedef {object} Interpreter Emscripten's module, as far as we use it.
 * @property {Uint8Array} HEAPU8
 * @property {number} ___stack_low
 * @property {number} ___stack_high
 * @property {(more: number) => number} _sbrk
 * @property {() => number} stackSave
 * @property {(pointer: number) => void} stackRestore
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(code: number) => number} _PyRun_SimpleString
 */

/**
 * Gives a function that returns the interpreter to its present state, wherever it was left.
 * @param {Interpreter} interpreter
 */
export function snapshot(interpreter) {
  const pointer = interpreter.stackSave();
  // The free part of the stack is a third of the memory.
  const spans = [
    [0, Number(interpreter.___stack_low)],
    [pointer, interpreter._sbrk(0)],
  ];
  const copies = spans.map(([start, end]) => ({ start, bytes: interpreter.HEAPU8.slice(start, end) }));
  return () => {
    for (const { start, bytes } of copies) interpreter.HEAPU8.set(bytes, start);
    interpreter.stackRestore(pointer);
  };
}

/**
 * Makes Python raise MemoryError past a size. Emscripten takes a refusal to grow for a full memory.
 * @param {() => number} mostBytes
 */
export function limitGrowth(mostBytes) {
  const pageBytes = 1 << 16;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * pageBytes > mostBytes()) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
