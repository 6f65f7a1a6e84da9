// The pages that need no server.
import assert from "node:assert/strict";
import { Person, RIGHT, WRONG } from "./course.js";

const MARKUP = "</samp></script><img src=x onerror=document.title=1><b id=injected>x</b>";
const NAMES = "#table tbody th";

export async function theTableWorksByKeyboard(course, browser) {
  const cafe = "café-d’ørsay";
  course.write("in/a/double.py", RIGHT.replace("Bye", "Farewell"));
  course.write("in/b/double.py", WRONG);
  course.write(`in/${cafe}/double.py`, RIGHT.replace("int(line) * 2", "42"));
  course.write("in/d/double.py", "input('Number? ')\nraise ValueError");
  await course.grade();
  const reader = await Person.at(browser, course.address("out/index.html"));
  await reader.sees(".histogram :enabled b", "1", "1", "1", "1");
  await reader.sees(".requirement .number", "25%", "75%");
  await reader.reads(".crash summary", /^After “21”1 student/);

  await reader.tabTo("#table th:nth-child(3) button");
  await reader.keys("{Enter}");
  await reader.sees(NAMES, "d", "b", cafe, "a");
  await reader.keys("{Enter}");
  await reader.sees(NAMES, "a", cafe, "b", "d");

  await reader.tabTo("#search");
  await reader.keys("CAFE dorsay");
  await reader.sees(NAMES, cafe);
  await reader.sees("#shown", "1 of 4");

  await reader.tabTo("[data-filter=b3]");
  await reader.keys("{Enter}");
  await reader.sees(NAMES, "b");

  await reader.follow("a[href='details/b.html#case-doubles']");
  await reader.sees("#case-doubles .marked kbd", "21");
  await reader.reads("#case-doubles .marked", /63/);
  await reader.follow("nav a:first-child");
  await reader.sees(NAMES, "b");
  await reader.tabTo("#clear");
  await reader.keys("{Enter}");
  await reader.sees(NAMES, "a", cafe, "b", "d");
}

export async function markupFromAStudentStaysTextOnEveryPage(course, browser) {
  course.write("in/a/double.py", `input('Number? ')\nprint('${MARKUP}\\u202e')\ninput('Number? ')\n`);
  course.write('in/"><img src=x>/double.py', RIGHT);
  await course.grade();
  const check = await course.grader("check", "in/a", "--lab", "./lab", "--format", "html").catch((failed) => failed);
  course.write("single.html", check.stdout);

  const reader = await Person.at(browser, "about:blank");
  for (const page of ["single.html", "out/feedback/a.html", "out/details/a.html", "out/index.html"]) {
    await reader.page.goto(course.address(page));
    await reader.page.$$eval("details", (all) => all.map((folded) => folded.toggleAttribute("open", true)));
    const printed = (await reader.texts(".marked samp")).join("");
    assert(printed.includes(MARKUP) && !printed.includes("\u202e"), `${page}: ${printed}`);
    assert.equal(await reader.page.$("img, #injected, [src], link"), null, page);
  }
  await reader.sees(NAMES, '"><img src=x>', "a");
}
