// One marker, by keyboard alone.
import assert from "node:assert/strict";
import { Person, RIGHT, WRONG } from "./course.js";

const GRADEBOOK = "Student,ID,SIS Login ID,Section,Doubling (1)\nAda,1,a,,\nBo,2,b,,\nCy,3,c,,\nDi,4,d,,\nEd,5,e,,\n";
const MARKUP = "</code></script><img src=x onerror=document.title=1>'\"";

export async function aClassIsMarkedAndAKillLosesNothing(course, browser) {
  course.append("lab/lab.yaml", "for_a_person:\n  - {id: style, name: Tidy code, points: 5}\n");
  course.write("in/ada_1_11_double.py", `# ${MARKUP}\n${RIGHT}`);
  course.write("in/bo_2_12_double.py", RIGHT.replace("* 2", "* 2 + (line == '21')"));
  course.write("in/cy_3_13_double.py", WRONG.replaceAll("line", "text"));
  course.write("in/di_4_14_double.py", RIGHT.replace("*", "+"));
  course.write("in/ed_5_15_double.py", RIGHT.replace("*", "+").replaceAll("line", "typed"));
  course.write("book.csv", GRADEBOOK);
  await course.grade("--gradebook", "book.csv", "--explain");
  const kim = await Person.at(browser, await course.serve());
  await kim.reads("#one-slip a", /Di\nEd$/);
  await kim.reads("#table tr:last-child .remark", /^Fix found/);
  await kim.follow("a.start");
  await kim.keys("Kim{Enter}");
  await kim.sees("#position", "1 of 5 · 5 left");
  await kim.sees("#code .line:first-child", `# ${MARKUP}`);
  await kim.keys("d");
  await kim.reads("#status", /^Not done yet: a message/);

  // Ada has full marks, so the output is a whole game. Its line `42` was printed by line 3.
  await kim.keys("y{ArrowRight}{ArrowDown}{ArrowDown}");
  await kim.sees("#output .chosen", "42");
  await kim.sees("#code .chosen", "print(int(line) * 2)");
  await kim.keys(`cName this{Shift+Enter}${MARKUP}{Enter}`);
  await kim.sees("#code .note", `Name this\n${MARKUP}`);
  assert.equal(await kim.page.$("img"), null);
  await kim.keys("l2{Enter}rNo docstring{Tab}2{Enter}l4{Enter}1");
  await kim.sees(".rubric-row .link", "line 2", "line 4");
  await kim.sees("#total strong", "8");
  await kim.keys("d");
  await kim.sees("h1", "Bo (2)");

  await kim.keys("wMultiply by two{Tab}50{Enter}rNo docstring{Enter}p3{Enter}");
  await kim.sees("dialog .said", "Tell the student why it is less than full marks.");
  await kim.keys("One long line{Enter}");
  await kim.sees("#total strong", "8");
  await kim.keys("a2{Tab}A slip of mine{Enter}a2{Tab}A slip of mine{Enter}rNo docstring{Tab}3{Enter}");
  await kim.sees("#total strong", "9");
  await kim.keys("uuudh");
  await kim.sees("h1", "Student 3");

  await kim.keys("{ArrowDown}{ArrowDown}e");
  await kim.keys("{Backspace}{Backspace}2{Escape}e");
  await kim.sees(".gutter", "1\n2\n3\n4");
  await kim.keys("{Control+Enter}");
  await kim.reads("dialog .said", /line 2/);
  await kim.keys("){Control+Enter}");
  await kim.sees("dialog .added", "print(int(text) * 2)");
  await kim.keys("1{Tab}Tripled, not doubled{Enter}");
  await kim.keys("{Shift+Digit1}Write a docstring{Tab}1{Enter}d");

  // The search found Di's slip, and Ed has made the same one.
  await kim.keys("f");
  await kim.sees("dialog .added", "print(int(line) * 2)");
  await kim.keys("3{Tab}{Tab} {Enter}");
  await kim.keys("dd");
  await kim.sees("#status", "Everyone here is marked.");

  await course.stop("SIGKILL");
  await kim.keys("1");
  await kim.reads("#status", /^Not saved/);
  await kim.page.goto(`${await course.serve()}mark?student=2`);
  await kim.keys("");
  await kim.sees("#position, #marker, #total strong", "2 of 5 · 0 left", "✎ Kim", "9");

  assert.match(course.read("out/filled-gradebook.csv"), /a,,14\nBo,2,b,,9\nCy,3,c,,14\nDi,4,d,,12\nEd,5,e,,12\n$/);
  const feedback = await course.feedback();
  for (const [name, ...expected] of [
    ["ada_1_11", "# Name this\n# </code>", "line 3", "Write a docstring"],
    ["bo_2_12", "Multiply by two", "One long line", "Write a docstring"],
    ["cy_3_13", "Tripled, not doubled", "print(int(text) * 3)", "print(int(text) * 2)"],
    ["ed_5_15", "For needing the fix: -3", "print(int(typed) + 2)", "print(int(typed) * 2)"],
  ]) {
    const text = feedback[`${name}_feedback-double.py`];
    for (const part of expected) assert(text.includes(part), `${part} is not in: ${text}`);
    assert.doesNotMatch(text, /A slip of mine|zebra/);
  }
  assert.equal(course.read("in/cy_3_13_double.py"), WRONG.replaceAll("line", "text"));
}
