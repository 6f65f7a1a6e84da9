// Runs the grader's Python package on Pyodide, one run at a time, as `crates/browser/src/run.rs` asks.
// The page ends this worker when a run does not end by itself.

import { Disk, HOME, WORKING_FOLDER } from "./disk.js";
import { decode, encode, Mailbox } from "./mailbox.js";
import { limitGrowth, snapshot } from "./memory.js";

/** @import { Letter } from "./mailbox.js" */
/** @typedef {{memory_mb: number, disk_mb: number, largest_file: number}} Limits */

const PACKAGE_FOLDER = "/grader";
const DESCRIPTORS = ["screen", "screen", "screen", "events"];
/** The engine gets the output in pieces of this size, so that it can stop a flood. */
const PIECE_BYTES = 1 << 16;
const ENVIRONMENT = {
  HOME,
  TMPDIR: HOME,
  USER: "student",
  LOGNAME: "student",
  LANG: "C.UTF-8",
  TERM: "xterm",
  TZ: "UTC0",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
};

/** Thrown through the interpreter to leave a run, with the reason or with the next run's letters. */
class Leave {
  /** @param {{last: [string, Uint8Array]} | {next: Letter[]}} why */
  constructor(why) {
    this.why = why;
  }
}

class Host {
  /** @type {Limits} */
  limits = { memory_mb: 512, disk_mb: 0, largest_file: 0 };

  /**
   * @param {Mailbox} mailbox
   * @param {import("./disk.js").FileSystem} files
   */
  constructor(mailbox, files) {
    this.mailbox = mailbox;
    this.disk = new Disk(files, () => {
      throw new Leave({ last: ["killed", encode("SIGKILL (too much written to disk)")] });
    });
    const typed = () => this.pause("waiting");
    this.disk.addDevice("screen", (bytes) => this.send("output", bytes), typed);
    this.disk.addDevice("events", (bytes) => this.send("events", bytes));
    for (const ending of ["exited", "lacks"]) {
      this.disk.addDevice(ending, (bytes) => {
        throw new Leave({ last: [ending, bytes.slice()] });
      });
    }
  }

  /**
   * @param {string} kind
   * @param {Uint8Array} bytes
   */
  send(kind, bytes) {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      this.mailbox.put(kind, bytes.subarray(start, start + PIECE_BYTES));
      if (this.mailbox.length > PIECE_BYTES) this.pause("printing");
    }
  }

  /**
   * Says why the run has paused, and gives what is typed when it is to go on.
   * @param {string} kind
   */
  pause(kind) {
    const letters = this.answer(kind);
    if (letters[0].kind === "limits") throw new Leave({ next: letters });
    return letters[0].bytes;
  }

  /**
   * Gives the next letters that do more than ask for files.
   * @param {string} kind
   * @param {Uint8Array} [bytes]
   * @returns {Letter[]}
   */
  answer(kind, bytes) {
    this.mailbox.put(kind, bytes);
    this.mailbox.answer();
    const letters = this.mailbox.nextQuestion();
    if (letters[0].kind === "read_all") {
      for (const [path, content] of this.disk.readAll()) this.mailbox.put(path, content);
      return this.answer("listed");
    }
    if (letters[0].kind !== "read") return letters;
    const path = `${WORKING_FOLDER}/${decode(letters[0].bytes)}`;
    return this.answer(...this.disk.read(path, this.limits.largest_file));
  }

  /**
   * The first letter has the limits, and each of the others a file, with its path as its kind.
   * @param {Letter[]} letters
   * @param {() => void} start
   */
  run([limits, ...files], start) {
    this.limits = JSON.parse(decode(limits.bytes));
    this.disk.reset(DESCRIPTORS);
    for (const { kind, bytes } of files) this.disk.write(kind, bytes);
    this.disk.bytesLeft = this.limits.disk_mb << 20;
    try {
      start();
      return this.answer("broken", encode("the runner stopped"));
    } catch (error) {
      if (error instanceof Leave) return "next" in error.why ? error.why.next : this.answer(...error.why.last);
      // Chromium gives the first for a full stack, and Firefox the second.
      const isDeep = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
      return isDeep ? this.answer("lacks", encode("deeper recursion")) : this.answer("broken", encode(`${error}`));
    }
  }
}

/**
 * @param {Mailbox} mailbox
 * @param {[path: string, text: string][]} sources
 */
async function serve(mailbox, sources) {
  const indexURL = new URL("pyodide/", location.href).href;
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, env: ENVIRONMENT });
  /** @type {import("./memory.js").Interpreter} */
  const interpreter = Reflect.get(pyodide, "_module");
  const host = new Host(mailbox, Reflect.get(interpreter, "FS"));
  limitGrowth(() => host.limits.memory_mb * 2 ** 20);

  for (const [path, text] of sources) host.disk.write(`${PACKAGE_FOLDER}/grader_python/${path}`, text);
  host.disk.files.mkdirTree("/bytecode");
  host.disk.reset(DESCRIPTORS);
  const packages = Object.values(pyodide.lockfile.packages).flatMap((about) => about.imports);
  pyodide.runPython(`
import sys
sys.path.insert(0, "${PACKAGE_FOLDER}")
from grader_python.startup import browser
browser.prepare(${JSON.stringify(packages)})`);
  const version = pyodide.runPython("sys.version.split()[0]");
  host.disk.lock();
  const code = interpreter.stringToNewUTF8("from grader_python.startup import browser; browser.run()");
  const restore = snapshot(interpreter);

  mailbox.nextQuestion();
  let letters = host.answer("ready", encode(version));
  for (;;) {
    restore();
    letters = host.run(letters, () => interpreter._PyRun_SimpleString(code));
  }
}

addEventListener("message", ({ data }) => {
  const mailbox = new Mailbox(data.memory);
  serve(mailbox, data.sources).catch((error) => {
    mailbox.put("broken", encode(`${error}`));
    mailbox.answer();
  });
});
