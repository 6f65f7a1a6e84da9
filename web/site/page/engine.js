// The page's end of the two workers. The engine carries out one request at a time.

import { encode, Mailbox } from "../workers/mailbox.js";

/** @import { Lab, News } from "./types.js" */
/** @typedef {Record<string, string | Uint8Array>} Files */

/**
 * @typedef {object} Pending
 * @property {(result: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(news: News) => void} [hear] Only a request that may take long has this.
 */

/** The end of a request that a later one has replaced. */
export class Stopped extends Error {}

/** @type {Worker | undefined} */
let engine;
/** @type {Worker | undefined} */
let python;
/** @type {Pending | undefined} */
let current;
/** @type {Mailbox | undefined} The engine waits here while a game wants a line. */
let keyboard;
/** @type {Promise<unknown>} */
let finished = Promise.resolve();
let latest = 0;

/** @param {Error} error */
function discardWorkers(error) {
  engine?.terminate();
  python?.terminate();
  engine = python = keyboard = undefined;
  current?.reject(error);
  current = undefined;
}

/** @param {string} file */
function startWorker(file) {
  const worker = new Worker(file, { type: "module" });
  worker.addEventListener("error", () => discardWorkers(new Error(`${file} did not load. Reload the page.`)));
  return worker;
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.kind === "start_python") {
    python?.terminate();
    python = startWorker("python.js");
    python.postMessage(data);
  } else if (data.kind === "broken") {
    discardWorkers(new Error(`The grader stopped, which is not your program's fault (${data.message}).`));
  } else if (data.kind === "done" || data.kind === "refused") {
    if (data.kind === "done") current?.resolve(data.result);
    else current?.reject(new Error(data.message));
    current = undefined;
  } else {
    if (data.kind === "wants_a_line") keyboard = new Mailbox(data.memory);
    current?.hear?.(data);
  }
}

/**
 * @param {object} request
 * @param {Record<string, Uint8Array>} files
 * @param {(news: News) => void} [listener]
 */
function send(request, files, listener) {
  return new Promise((resolve, reject) => {
    current = { resolve, reject, hear: listener };
    engine?.postMessage({ request, files });
  });
}

/** Loads the engine and Python, unless they are there already. */
export function warmUp() {
  if (!engine) {
    engine = startWorker("engine.js");
    engine.addEventListener("message", hear);
    finished = send({ task: "start_python", lab: "" }, {});
  }
  return finished;
}

/**
 * Gives a waiting game its next line, or with `null` leaves it.
 * @param {string | null} line
 */
export function type(line) {
  keyboard?.put("line", encode(JSON.stringify(line)));
  keyboard?.answer();
  keyboard = undefined;
}

/** Ends the request in hand. A game that waits can be left, and any other long one costs both workers. */
export function stop() {
  latest += 1;
  if (keyboard) {
    current?.reject(new Stopped());
    finished = new Promise((resolve, reject) => {
      current = { resolve, reject };
    });
    type(null);
  } else if (current?.hear) {
    discardWorkers(new Stopped());
  }
}

/**
 * Takes the place of any request in hand.
 * @param {Lab} lab
 * @param {object} request
 * @param {Files} given
 * @param {(news: News) => void} [listener]
 */
export async function ask(lab, request, given, listener) {
  stop();
  const mine = latest;
  const entries = Object.entries(given);
  const files = Object.fromEntries(entries.map(([name, it]) => [name, typeof it === "string" ? encode(it) : it]));
  if (lab.is_packed) files["/pack"] = new Uint8Array(await (await fetch(lab.id)).arrayBuffer());
  await warmUp();
  if (mine !== latest) throw new Stopped();
  const result = send({ ...request, lab: lab.id }, files, listener);
  finished = result.catch(() => {});
  return result;
}
