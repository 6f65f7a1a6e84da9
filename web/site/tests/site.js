// Serves a built site as a plain host would, and works its page as a student does.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @import { Browser, Page } from "puppeteer-core" */
/** @import { Grade } from "../page/types.js" */

const PATIENCE_MS = 600_000;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * The site lies under a path, and gets no header but the commonest media types.
 * @param {string} folder
 */
export async function serve(folder) {
  const host = { url: "", bytesSent: 0, close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", host.url).pathname.replace(/^\/course/, "").replace(/\/$/, "/index.html");
    const content = await readFile(join(folder, path)).catch(() => undefined);
    host.bytesSent += content?.length ?? 0;
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/course/`;
  return host;
}

export class Student {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {Browser} browser
   * @param {string} url
   */
  static async visit(browser, url) {
    const student = new Student(await browser.newPage());
    student.page.setDefaultTimeout(PATIENCE_MS);
    await student.page.goto(url);
    await student.ready();
    return student;
  }

  async ready() {
    await this.page.waitForSelector("#desk:not([inert]), #trouble:not([hidden])");
    const trouble = await this.text("#trouble");
    if (trouble) throw new Error(trouble);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (found) => found.textContent ?? "");
  }

  /**
   * @param {string} selector
   * @param {string} sought
   */
  async sees(selector, sought) {
    /** @type {(selector: string, sought: string) => boolean | undefined} */
    const holds = (selector, sought) => document.querySelector(selector)?.textContent?.includes(sought);
    await this.page.waitForFunction(holds, { polling: 50 }, selector, sought);
  }

  /**
   * Chooses a lab, with nothing in its editor.
   * @param {string} lab
   */
  async startAfresh(lab) {
    await this.page.evaluate((name) => {
      localStorage.clear();
      document.querySelector(`#labs input[value="${name}"]`)?.dispatchEvent(new Event("change", { bubbles: true }));
    }, lab);
  }

  /**
   * Does something, and waits for the page to announce that it is done.
   * @param {string} event
   * @param {() => Promise<unknown>} act
   */
  async #until(event, act) {
    await this.page.evaluate((name) => {
      Reflect.set(window, "heard", undefined);
      addEventListener(name, (it) => Reflect.set(window, "heard", [Reflect.get(it, "detail")]), { once: true });
    }, event);
    await act();
    const heard = await this.page.waitForFunction(() => Reflect.get(window, "heard"), { polling: 20 });
    return (await heard.jsonValue())[0];
  }

  /** @param {string} folder */
  async open(folder) {
    const entries = readdirSync(folder, { withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile() && !entry.name.endsWith(".json"));
    const chooser = await this.page.$("input#chooser");
    await this.#until("opened", async () => chooser?.uploadFile(...files.map(({ name }) => join(folder, name))));
  }

  /**
   * Replaces what the editor shows.
   * @param {string} code
   */
  async paste(code) {
    await this.page.click(".cm-content");
    await this.withControl("a");
    await this.page.$eval(
      ".cm-content",
      (editor, text) => {
        const paste = Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => text } });
        editor.dispatchEvent(paste);
      },
      code,
    );
  }

  /** @param {import("puppeteer-core").KeyInput} key */
  async withControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** @returns {Promise<Grade>} */
  async check() {
    const grade = await this.#until("checked", () => this.page.$eval("button#check", (button) => button.click()));
    if (!grade) throw new Error(await this.text("#feedback-note"));
    return grade;
  }

  /** @param {string} game */
  async play(game) {
    await this.page.click("#views input[value=play] + span");
    await this.page.click(`[data-game=${game}]`);
  }

  /** @param {string} line */
  async type(line) {
    await this.page.keyboard.type(line);
    await this.page.keyboard.press("Enter");
  }
}
