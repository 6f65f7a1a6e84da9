// The editor for a copy of the student's code. What is typed there lasts until a fix is accepted.
import { chosenFile, chosenPlace } from "./cursor.js";
import { all, one, openDialog } from "./dom.js";
import { facts } from "./page.js";
import { request } from "./server.js";

const LINES_ABOVE_THE_CURSOR = 8;

const editor = /** @type {HTMLTextAreaElement} */ (one("#editor-dialog textarea"));
const gutter = one("#editor-dialog .gutter");
let file = "";

const keyOfDraft = () => JSON.stringify([facts().student, facts().submission, file]);

export const editedCopy = () => ({ file, text: editor.value });
export const forgetDraft = () => sessionStorage.removeItem(keyOfDraft());

function numberLines() {
  gutter.textContent = Array.from(editor.value.split("\n"), (_, index) => index + 1).join("\n");
  gutter.scrollTop = editor.scrollTop;
}

/** @param {number} line */
export function goToLine(line) {
  const end = editor.value.split("\n", line).join("\n").length;
  editor.focus();
  editor.setSelectionRange(end, end);
  editor.scrollTop = (line - LINES_ABOVE_THE_CURSOR) * Number.parseFloat(getComputedStyle(editor).lineHeight);
  numberLines();
}

export async function editCopy() {
  file = chosenFile() ?? "";
  if (!file) throw new Error("There is no code to edit.");
  const draft = sessionStorage.getItem(keyOfDraft());
  const text =
    draft ?? (await (await request(`copy?${new URLSearchParams({ student: facts().student, file })}`)).text());
  const which = draft ? `Your copy of ${file}, as you left it` : `A copy of ${file}`;
  openDialog("editor", `${which}. The student’s file stays as it is.`);
  editor.value = text;
  goToLine(chosenPlace().line ?? Number(all(".pointed")[0]?.dataset.line ?? 1));
}

export function startAgain() {
  forgetDraft();
  return editCopy();
}

editor.addEventListener("scroll", numberLines);
editor.addEventListener("input", () => {
  sessionStorage.setItem(keyOfDraft(), editor.value);
  numberLines();
});
// A new line starts as far in as the one above it.
editor.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const indent = editor.value.slice(0, editor.selectionStart).split("\n").at(-1)?.match(/^\s*/);
  document.execCommand("insertText", false, `\n${indent}`);
});
