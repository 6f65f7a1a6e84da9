// A scratch class, the grader's server, and a marker at a keyboard.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const RIGHT = "while (line := input('Number? ')) != 'q':\n    print(int(line) * 2)\nprint('Bye')\n";
export const WRONG = RIGHT.replace("* 2", "* 3");

const run = promisify(execFile);

export class Course {
  constructor(grader = resolve(ROOT, process.env.GRADER ?? "target/debug/grader")) {
    this.program = grader;
    this.folder = fs.mkdtempSync(join(tmpdir(), "course-"));
    this.servers = [];
    fs.cpSync(join(ROOT, "tests/class/lab"), this.path("lab"), { recursive: true });
  }

  path = (name) => join(this.folder, name);
  address = (name) => pathToFileURL(this.path(name)).href;
  read = (name) => fs.readFileSync(this.path(name), "utf8");
  append = (name, text) => fs.appendFileSync(this.path(name), text);
  grader = (...words) => run(this.program, words, { cwd: this.folder });
  grade = (...words) => this.grader("class", "in", "--lab", "./lab", "--out", "out", ...words);

  write(name, text) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  /** Returns its address. */
  async serve() {
    const options = { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"] };
    const server = spawn(this.program, ["review", "out", "--web"], options);
    this.servers.push(server);
    for await (const line of createInterface(server.stdout)) return line;
    throw new Error("The server printed no address.");
  }

  async stop(signal = "SIGTERM") {
    const running = this.servers.splice(0).filter((server) => server.kill(signal));
    await Promise.all(running.map((server) => once(server, "exit")));
  }

  /** The text of each file in feedback.zip, by its name there. */
  async feedback() {
    const script = `import json, zipfile
with zipfile.ZipFile("out/feedback.zip") as z: print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))`;
    return JSON.parse((await run("python3", ["-c", script], { cwd: this.folder })).stdout);
  }

  async remove() {
    await this.stop("SIGKILL");
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** A page with cookies and storage of its own. */
export class Person {
  static async at(browser, address) {
    const person = new Person();
    person.page = await (await browser.createBrowserContext()).newPage();
    person.page.setDefaultTimeout(120_000);
    person.page.on("pageerror", assert.ifError);
    await person.page.goto(address);
    return person;
  }

  /** The text of each match that is in view. */
  texts = (selector) =>
    this.page.$$eval(selector, (all) => all.filter((it) => it.checkVisibility()).map((it) => it.textContent.trim()));

  async sees(selector, ...expected) {
    assert.deepEqual(await this.texts(selector), expected, `The page says: ${await this.texts("#status, .said")}`);
  }

  async reads(selector, pattern) {
    assert.match((await this.texts(selector)).join("\n"), pattern);
  }

  /** Types without waiting for the page, and then lets it catch up. Named keys stand in braces, as in `{Shift+Enter}`. */
  async keys(keys) {
    for (const [character, named] of keys.matchAll(/\{(\w+(?:\+\w+)?)\}|./gsu)) {
      const [key, modifier] = named ? named.split("+").reverse() : [character];
      if (modifier) await this.page.keyboard.down(modifier);
      await this.page.keyboard.press(key);
      if (modifier) await this.page.keyboard.up(modifier);
    }
    await this.page.waitForFunction(() => !document.body.hasAttribute("aria-busy"), { polling: 20 });
  }

  /** Presses Tab until the focus is on a match, as someone without a mouse must. */
  async tabTo(selector) {
    for (let presses = 0; !(await this.page.$(`${selector}:focus`)); presses++) {
      assert(presses < 200, `The keyboard cannot reach ${selector}`);
      await this.page.keyboard.press("Tab");
    }
  }

  async follow(selector) {
    await this.tabTo(selector);
    await Promise.all([this.page.waitForNavigation(), this.page.keyboard.press("Enter")]);
  }
}
