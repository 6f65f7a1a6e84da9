// The built site, in Chromium and Firefox. `.ci/site` builds the two folders that SITE and PACK_SITE name.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../../tests/browser.js";
import { Student, serve } from "./site.js";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const verdicts = (grade) => new Set(grade.cases.map((it) => it.verdict));
const messages = (grade) => grade.cases.map((it) => it.message).join("\n");

for (const name of (process.env.BROWSERS ?? "chrome,firefox").split(",")) {
  describe(name, () => {
    let browser;
    let host;
    let student;
    before(async () => {
      [browser, host] = await Promise.all([launch(name), serve(process.env.SITE)]);
      student = await Student.visit(browser, host.url);
      // Every test runs offline, on what the first visit kept.
      host.close();
    });
    after(async () => {
      host?.close();
      await browser?.close();
    });

    test("the first visit loads under 25 MB", () => assert.ok(host.bytesSent < 25e6, `${host.bytesSent}`));

    for (const lab of ["scrabble", "ghost", "twist"]) {
      test(`a right ${lab} passes, and a wrong one fails`, async () => {
        await student.open(inRepository(`tests/submissions/${lab}/handout-sample`));
        assert.deepEqual(verdicts(await student.check()), new Set(["pass"]));
        await student.paste("print('Hello')\nwhile True:\n    input('<b>? ')\n");
        assert.ok(verdicts(await student.check()).has("fail"));
      });
    }

    test("a failing game is replayed with one click, and its output stays text", async () => {
      const report = await (await student.page.$("#report")).contentFrame();
      await student.page.$eval("#report", (frame) => frame.contentDocument.querySelector(".finding button").click());
      await student.sees("#own", "<b>?");
      await student.sees("#reference", "Your letters are");
      assert.ok(report && !(await student.page.$("#own b")));
    });

    test("work survives a reload, and is played beside the reference", async () => {
      await student.open(inRepository("tests/submissions/twist/handout-sample"));
      await student.page.reload();
      await student.ready();
      await student.play("both");
      await student.type("zzzz");
      for (const side of ["#own", "#reference"]) await student.sees(side, "zzzz");
      await student.sees("#reference", "Sorry");
    });

    test("a reference game is played to its end", async () => {
      await student.play("reference");
      await student.type("q");
      await student.sees("#reference", "Final score: 0");
      await student.sees("#play-note", "The game is over");
    });

    test("runs share no state", async () => {
      await student.paste(`import builtins, os, random
print("fresh:", not (hasattr(builtins, "x") or hasattr(random, "x") or os.path.exists("x") or os.path.exists("/tmp/x")))
builtins.x = random.x = open("x", "w"), open("/tmp/x", "w")
print(input("? ") * 2)`);
      for (const word of ["one", "two"]) {
        await student.play("own");
        await student.type(word);
        await student.sees("#own", word + word);
        await student.sees("#own", "fresh: True");
      }
    });

    test("a program with threads is told so, and is not failed", async () => {
      await student.paste("import threading\nthreading.Thread(target=print).start()\n");
      const grade = await student.check();
      assert.equal(grade.score, null);
      assert.match(await student.text("#feedback-note"), /needs threads/);
    });

    test("a pack is checked and played, and outlives an endless loop and a flood", async (context) => {
      const packHost = await serve(process.env.PACK_SITE);
      context.after(packHost.close);
      await student.page.close();
      student = await Student.visit(browser, packHost.url);
      const right = readFileSync(inRepository("examples/labs/change/solution/change.py"), "utf8");
      await student.paste("while True:\n    pass\n");
      assert.match(messages(await student.check()), /kept computing/);
      await student.paste("while True:\n    print('again')\n");
      assert.match(messages(await student.check()), /kept printing/);
      await student.paste(right);
      assert.deepEqual(verdicts(await student.check()), new Set(["pass"]));
      await student.play("own");
      for (const line of ["1.50", "10"]) await student.type(line);
      await student.sees("#own", "8.5");
    });
  });
}
