// The pages in Chromium. The tests share one browser, which costs more to start than most of them do to run.
import { after, before, test } from "node:test";
import { launch } from "./browser.js";
import * as classPage from "./class-page.js";
import { Course } from "./course.js";
import * as marking from "./marking.js";
import * as team from "./team.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

for (const [name, check] of Object.entries({ ...classPage, ...marking, ...team })) {
  test(name, async () => {
    const course = new Course();
    await check(course, browser).finally(() => course.remove());
  });
}
