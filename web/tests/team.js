// Two markers at once, each in a browser of their own.
import assert from "node:assert/strict";
import { Person, RIGHT, WRONG } from "./course.js";

const CLASS = [
  ["11", "Student A", "Monday"],
  ["12", "Student B", "Monday"],
  ["13", "Student C", "Monday"],
  ["14", "Student Ø’D", "Friday"],
  ["15", "Student E", "Friday"],
];
const WORKSHEET = [
  "Identifier,Full name,Section,Grade,Maximum Grade,Last modified (grade),Feedback comments",
  ...CLASS.map(([id, name, section]) => `Participant ${id},${name},${section},,10.00,-,`),
].join("\n");

export async function twoMarkersAndARegradeLoseNoDecision(course, browser) {
  const folderOf = (id) => `${CLASS.find(([other]) => other === id)[1]}_${id}_assignsubmission_file`;
  const handIn = (id, program) => course.write(`in/${folderOf(id)}/double.py`, program);
  for (const id of ["12", "13", "14"]) handIn(id, id === "13" ? WRONG : RIGHT);
  course.write("book.csv", WORKSHEET);
  await course.grade("--gradebook", "book.csv");
  const address = await course.serve();
  const [ana, ben] = [await Person.at(browser, `${address}mark`), await Person.at(browser, `${address}mark`)];
  await ana.keys("Ana{Enter}y");
  await ben.keys("Ben{Enter}");
  await ana.sees("h1", "Student B (12)");
  await ben.sees("h1", "Student C (13)");

  // Each page offers the key 1 for a new item.
  await Promise.all([ana.keys("rPoor names{Tab}1{Enter}"), ben.keys("rNo docstring{Tab}0.5{Enter}")]);
  await ana.keys("/student a{Enter}o0{Tab}Nothing came{Enter}");
  await ana.sees(".rubric kbd", "1", "2");
  await ana.keys("/12{Enter}j");
  await ana.sees("h1", "Student Ø’D (14)");
  await ana.reads("#status", /Passed over .* Ben/);
  await ana.keys("rNo docstring{Enter}");

  // The late arrival comes first in the class, and must not take the place of anyone on a screen.
  handIn("11", RIGHT);
  await Promise.all([course.grade(), ben.keys("a2{Tab}Shown in the lab{Enter}")]);
  await ben.keys("cSee me{Enter}");
  await ben.sees("h1", "Student C (13)");

  await ben.keys("uuu");
  await ben.reads("#question-dialog li", /^Student Ø’D \(14\): “No docstring” \(-0.5\) \[Ana, /);
  await ben.keys("{Enter}a2{Tab}Shown in the lab{Enter}d");
  await ben.sees("h1, #total strong", "Student A (11)", "10");
  await ben.keys("d");
  await ben.reads("#question-dialog li", /the mark set to 0: Nothing came \[Ana, /);
  await ben.keys("{Control+Enter}");

  await ana.page.select("#section", "Friday");
  await ana.keys("");
  await ana.sees("#position", "1 of 2 · 1 left");
  await ana.keys("dj");
  await ana.keys("o4{Tab}Sent by post{Enter}");
  await ben.keys("/student od{Enter}");
  await ben.sees("h1, .author", "Student Ø’D (14)", "Ana", "Ana");
  await ben.reads("#section", /Friday: 0 left, taken by Ana/);

  await course.stop();
  const [rows, feedback] = [course.read("out/filled-gradebook.csv").split("\n"), await course.feedback()];
  for (const [id, mark, ...decisions] of [
    ["11", 10],
    ["12", 9, ["Poor names", "Ana"]],
    ["13", 3, ["No docstring", "Ben"], ["Shown in the lab", "Ben"]],
    ["14", 9.5, ["No docstring", "Ana"]],
    ["15", 4, ["Sent by post", "Ana"]],
  ]) {
    const row = rows.find((line) => line.startsWith(`Participant ${id}`));
    const [, page] = Object.entries(feedback).find(([name]) => name.includes(`_${id}_`));
    assert(row.includes(`,${mark},10.00,`) && page.includes(`<strong>${mark}</strong>`), row);
    for (const [words, author] of decisions) {
      assert.match(row, new RegExp(`${words}[^<]*\\[${author}\\]`));
      assert.match(page, new RegExp(`${words}.*— ${author}<`));
    }
  }
  await ana.page.goto(`${await course.serve()}history?student=11`);
  await ana.sees("#history td:nth-child(2)", "Ben", "Ana");
}
