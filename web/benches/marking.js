// Times the marking page in a class of 1,000, nearly all of whom have been marked.
// The class is made of copies of one TextTwist program, which share a result.
// Usage: node web/benches/marking.js [GRADER]
import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { launch } from "../tests/browser.js";
import { Course, Person, ROOT } from "../tests/course.js";

const STUDENTS = 1000;
const STEPS = 60;
const SAVES = 10;
const ITEMS = 8;

const idOf = (number) => `s${String(number).padStart(4, "0")}`;

async function makeClass(course) {
  const programs = join(ROOT, "tests/submissions/twist");
  const program = join(programs, readdirSync(programs).sort()[0]);
  for (let number = 0; number < STUDENTS; number++)
    cpSync(program, course.path(`in/${idOf(number)}`), { recursive: true });
  await course.grader("class", "in", "--out", "out");
  const rule = (entry) => course.append("out/rulings.yaml", `  - ${JSON.stringify({ ...entry, by: "Marker" })}\n`);
  for (let key = 0; key < ITEMS; key++) rule({ rubric: { id: `item${key}`, comment: `Item ${key}`, points: -1, key } });
  for (let number = STEPS; number < STUDENTS; number++) {
    const student = idOf(number);
    rule({ apply: { student, item: `item${number % ITEMS}` } });
    rule({ comment: { student, comment: `Note ${number}`, file: "twist.py", line: 1 } });
    rule({ done: { student } });
  }
}

/** Runs in the page, from the key press to the frame in which the answer has been drawn. */
function timeKey(key) {
  return new Promise((done) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
}

async function report(name, page, key, count) {
  const times = [];
  while (times.length < count) times.push(await page.evaluate(timeKey, key));
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.ceil(share * count) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

const course = new Course(resolve(process.argv[2] ?? join(ROOT, "target/release/grader")));
const browser = await launch();
try {
  await makeClass(course);
  const marker = await Person.at(browser, `${await course.serve()}mark?student=${idOf(0)}`);
  await marker.keys("Marker{Enter}");
  await report("The next student", marker.page, "j", STEPS);
  await report("A decision saved and shown", marker.page, "1", SAVES);
} finally {
  await browser.close();
  await course.remove();
}
