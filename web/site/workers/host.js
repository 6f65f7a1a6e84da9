// The other side of `crates/browser/src/host.rs`.

import { decode, encode } from "./mailbox.js";

/** @typedef {Record<string, (name: string, bytes: Uint8Array) => unknown>} Services */

/**
 * Gives the function that makes the engine fetch one request and carry it out.
 * @param {BufferSource} code
 * @param {Services} services Each may give bytes or text.
 */
export async function load(code, services) {
  /** @type {Uint8Array} */
  let result = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array} */
  const span = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length);
  const host = {
    /** @param {number[]} spans A start and a length each for the service, a name and some bytes. */
    call: (...spans) => {
      const [service, name, bytes] = [0, 2, 4].map((index) => span(spans[index], spans[index + 1]));
      const given = services[decode(service)](decode(name), bytes);
      result = given instanceof Uint8Array ? given : encode(`${given ?? ""}`);
      return result.length;
    },
    copy_result: (/** @type {number} */ start) => span(start, result.length).set(result),
  };
  const { instance } = await WebAssembly.instantiate(code, { host });
  const { memory, serve } = /** @type {{memory: WebAssembly.Memory, serve: () => void}} */ (instance.exports);
  return serve;
}
