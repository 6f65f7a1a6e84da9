// Grades submissions on a built site and with the native grader, and compares verdicts and times.
// Usage: node web/site/tests/compare.js SITE GRADER FOLDER...
// Each folder holds one submission, and lies in a folder that has its lab's name.

import { spawnSync } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { launch } from "../../tests/browser.js";
import { Student, serve } from "./site.js";

/** @import { Grade } from "../page/types.js" */

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<[T, number]>}
 */
async function timed(work) {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

/**
 * @param {string} grader
 * @param {string} folder
 * @param {string} lab
 * @returns {Promise<Grade>}
 */
async function gradeNatively(grader, folder, lab) {
  const words = ["check", folder, "--lab", lab, "--jobs", "1", "--format", "json"];
  return JSON.parse(spawnSync(grader, words, { encoding: "utf8", maxBuffer: 1 << 28 }).stdout);
}

const [site, grader, ...folders] = process.argv.slice(2);
const [browser, host] = await Promise.all([
  launch(process.env.BROWSER === "firefox" ? "firefox" : "chrome"),
  serve(site),
]);
const student = await Student.visit(browser, host.url);
console.log(`The first visit loaded ${(host.bytesSent / 1e6).toFixed(1)} MB.`);
const counts = { same: 0, unjudged: 0, different: 0 };
const ratios = [];
for (const [index, folder] of folders.map((path) => resolve(path)).entries()) {
  const lab = basename(dirname(folder));
  await student.startAfresh(lab);
  await student.open(folder);
  // The first check of a visit also starts Python.
  if (index === 0) await student.check().catch(() => undefined);
  const [here, seconds] = await timed(() => student.check().catch(() => undefined));
  const [native, nativeSeconds] = await timed(() => gradeNatively(grader, folder, lab));
  const differing = here?.cases.filter((it, number) => it.verdict !== native.cases[number].verdict) ?? [];
  const outcome = !here || here.score === null ? "unjudged" : differing.length ? "different" : "same";
  counts[outcome] += 1;
  if (outcome !== "unjudged") ratios.push(seconds / nativeSeconds);
  console.log(`${outcome} ${lab}/${basename(folder)}: ${seconds.toFixed(2)} s, natively ${nativeSeconds.toFixed(2)} s`);
  for (const it of differing.slice(0, 3)) console.log(`  ${it.id}: ${it.verdict} ${it.message}`);
}
ratios.sort((one, other) => one - other);
console.log(counts, `The median time is ${ratios[ratios.length >> 1].toFixed(1)} times the native one.`);
host.close();
await browser.close();
process.exitCode = counts.different ? 1 : 0;
