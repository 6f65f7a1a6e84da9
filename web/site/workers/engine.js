// Runs the Rust engine, and does for it what `crates/browser/src/host.rs` asks.

import { load } from "./host.js";
import { decode, Mailbox } from "./mailbox.js";

const PYTHON_MEGABYTES = 32;
const keyboard = Mailbox.create(1);
let python = keyboard;
/** @type {import("./mailbox.js").Letter[]} */
let fromPython = [];
/** @type {{request: object, files: Record<string, Uint8Array>}} */
let job;

/** @type {import("./host.js").Services} */
const services = {
  request: () => JSON.stringify({ ...job.request, files: Object.keys(job.files) }),
  file: (name) => job.files[name],
  tell: (_, news) => postMessage(JSON.parse(decode(news))),
  line: () => {
    const asked = () => postMessage({ kind: "wants_a_line", memory: keyboard.memory });
    return keyboard.ask(Number.POSITIVE_INFINITY, asked)[0].bytes;
  },
  // A worker that waits cannot start or end another, so the page does that.
  start_python: (_, sources) => {
    python = Mailbox.create(PYTHON_MEGABYTES);
    postMessage({ kind: "start_python", memory: python.memory, sources: JSON.parse(decode(sources)) });
  },
  put: (kind, bytes) => python.put(kind, bytes),
  ask: (seconds) => {
    const start = performance.now();
    fromPython = python.ask(Number(seconds) * 1000).reverse();
    return `${(performance.now() - start) / 1000}`;
  },
  next_kind: () => fromPython.at(-1)?.kind,
  take: () => fromPython.pop()?.bytes,
};

const loading = fetch("engine.wasm").then(async (response) => load(await response.arrayBuffer(), services));

addEventListener("message", async ({ data }) => {
  try {
    const serve = await loading;
    job = data;
    serve();
  } catch (error) {
    postMessage({ kind: "broken", message: `${error}` });
  }
});
