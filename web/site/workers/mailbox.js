// Shared memory through which two threads take turns. The engine and Python both wait in the
// middle of a function, where no message event can reach them.

const MEGABYTE = 1 << 20;
const TURN = 0;
const LENGTH = 1;
const HEADER_BYTES = 8;
const ASKER = 0;
const ANSWERER = 1;

/** @typedef {{kind: string, bytes: Uint8Array}} Letter */

/** @param {string} text */
export const encode = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
export const decode = (bytes) => new TextDecoder().decode(bytes);

export class Mailbox {
  /** @param {SharedArrayBuffer} memory */
  constructor(memory) {
    this.memory = memory;
    this.header = new Int32Array(memory, 0, 2);
    this.body = new Uint8Array(memory, HEADER_BYTES);
    this.view = new DataView(memory, HEADER_BYTES);
  }

  /** @param {number} megabytes */
  static create(megabytes) {
    return new Mailbox(new SharedArrayBuffer(megabytes * MEGABYTE));
  }

  get length() {
    return Atomics.load(this.header, LENGTH);
  }

  /**
   * The length is stored last, so that an asker who gave up waiting reads only whole letters.
   * @param {string} kind
   * @param {Uint8Array} bytes
   */
  put(kind, bytes = new Uint8Array()) {
    let end = this.length;
    for (const part of [encode(kind), bytes]) {
      if (end + 4 + part.length > this.body.length) {
        throw new Error(`the files are larger than ${this.memory.byteLength / MEGABYTE} MB in all`);
      }
      this.view.setUint32(end, part.length);
      this.body.set(part, end + 4);
      end += 4 + part.length;
    }
    Atomics.store(this.header, LENGTH, end);
  }

  /** @returns {Letter[]} */
  takeAll() {
    const letters = [];
    let next = 0;
    const part = () => {
      const start = next + 4;
      next = start + this.view.getUint32(next);
      return this.body.slice(start, next);
    };
    for (const length = this.length; next < length; ) {
      letters.push({ kind: decode(part()), bytes: part() });
    }
    Atomics.store(this.header, LENGTH, 0);
    return letters;
  }

  /**
   * Hands over what was put, and gives what came back within the time.
   * @param {number} milliseconds
   * @param {() => void} onceAsked
   */
  ask(milliseconds, onceAsked = () => {}) {
    Atomics.store(this.header, TURN, ANSWERER);
    Atomics.notify(this.header, TURN);
    onceAsked();
    this.#waitWhile(ANSWERER, milliseconds);
    return this.takeAll();
  }

  /** Hands back what was put. This never waits, so a page may call it. */
  answer() {
    Atomics.store(this.header, TURN, ASKER);
    Atomics.notify(this.header, TURN);
  }

  nextQuestion() {
    this.#waitWhile(ASKER, Number.POSITIVE_INFINITY);
    return this.takeAll();
  }

  /**
   * A late notice from the turn before can wake this one, so it looks again.
   * @param {number} turn
   * @param {number} milliseconds
   */
  #waitWhile(turn, milliseconds) {
    const deadline = performance.now() + milliseconds;
    while (Atomics.wait(this.header, TURN, turn, deadline - performance.now()) === "ok");
  }
}
