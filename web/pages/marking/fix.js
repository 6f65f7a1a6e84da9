// Grades a corrected copy of the student's code, and offers that mark less a deduction.
import { chosenFile, chosenPlace } from "./cursor.js";
import { closeDialog, openDialog, save, valuesOf } from "./decide.js";
import { facts, request, say } from "./page.js";

/** The edits on offer: `own` for this student, and `others` for those who have the same slip. */
let offer = null;
let editedFile = null;

function drawEdits(box, edits) {
  const row = (text, style) => Object.assign(document.createElement("div"), { textContent: text, className: style });
  const rows = (edit) => [
    row(`${edit.file}, line ${edit.line}`, "where"),
    ...edit.old.map((line) => row(line, "removed")),
    ...edit.new.map((line) => row(line, "added")),
  ];
  box.replaceChildren(...edits.flatMap(rows));
}

async function propose(source) {
  say("Grading the corrected copy…");
  offer = await request("propose", { number: facts().number, source });
  const { before, after } = await request("regrade", offer.own);
  if (after <= before) throw new Error(`The cases earn ${after} with this change, and ${before} without it.`);
  say("");
  closeDialog();
  const dialog = openDialog("fix", `With this change the cases earn ${after}, not ${before}.`);
  drawEdits(dialog.querySelector(".diff"), offer.own.edits);
  dialog.querySelector(".group").hidden = !offer.others.length;
  dialog.querySelector(".group b").textContent = offer.others.length;
  const { deduction, comment } = dialog.querySelector("form").elements;
  deduction.value = sessionStorage.getItem("deduction") ?? "";
  comment.value = offer.kinds.join(". ");
  deduction.select();
}

export const offerFixes = (button) => propose({ explanation: Number(button.dataset.fixes) });

export async function editCopy() {
  editedFile = chosenFile();
  if (!editedFile) throw new Error("There is no code to edit.");
  const text = await request(`copy?${new URLSearchParams({ student: facts().number, file: editedFile })}`);
  const line = chosenPlace().line ?? Number(document.querySelector(".pointed")?.dataset.line ?? 1);
  const editor = openDialog("editor", `A copy of ${editedFile}. The student’s file stays as it is.`).querySelector("textarea");
  editor.value = text;
  const end = editor.value.split("\n", line).join("\n").length;
  editor.setSelectionRange(end, end);
  editor.scrollTop = (line - 8) * parseFloat(getComputedStyle(editor).lineHeight);
}

/** Starts the new line as far in as the one above it. */
export function newLine(event) {
  const above = event.target.value.slice(0, event.target.selectionStart).split("\n").at(-1);
  event.preventDefault();
  document.execCommand("insertText", false, `\n${above.match(/^\s*/)[0]}`);
}

export const submitCopy = (form) => propose({ copy: { file: editedFile, text: form.querySelector("textarea").value } });

export async function submitFix(form) {
  const { deduction, comment, group } = valuesOf(form);
  sessionStorage.setItem("deduction", deduction);
  const helped = [offer.own];
  for (const [index, other] of (group ? offer.others : []).entries()) {
    say(`Grading copy ${index + 1} of ${offer.others.length}…`);
    const { before, after } = await request("regrade", other);
    if (!form.closest("dialog").open) return say("Stopped. No fix was accepted.");
    if (after > before) helped.push(other);
  }
  await save({
    add: helped.map(({ student, submission, edits }) => ({ fix: { student, submission, edits, deduction, comment } })),
    remove: JSON.parse(document.querySelector("main").dataset.fix),
  });
  if (group) say(`Saved. The fix raised the cases of ${helped.length} of ${offer.others.length + 1} students.`);
}
