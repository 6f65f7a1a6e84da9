// Grades a corrected copy of the student's code, and offers that mark less a deduction.
import { save, valuesOf } from "./decide.js";
import { closeDialogs, field, make, one, openDialog, say } from "./dom.js";
import { editedCopy, forgetDraft, goToLine } from "./editor.js";
import { facts } from "./page.js";
import { request } from "./server.js";

/**
 * @typedef {{file: string, line: number, old: string[], new: string[]}} Edit
 * @typedef {{student: string, submission: string, edits: Edit[]}} Proposal
 * @typedef {{before: number, after: number, problem: string | null, place: {file: string, line: number} | null}} Scores
 */

/**
 * The edits on offer: `own` for this student, and `others` for those who have the same slip.
 * @type {{own: Proposal, others: Proposal[], kinds: string[]}}
 */
let offer;

/** @type {(proposal: Proposal) => Promise<Scores>} */
const regrade = async (proposal) => (await request("regrade", proposal)).json();

/** @param {Edit} edit */
const rowsOf = (edit) => [
  make("div", `${edit.file}, line ${edit.line}`, "where"),
  ...edit.old.map((line) => make("div", line, "removed")),
  ...edit.new.map((line) => make("div", line, "added")),
];

/** @param {object} source */
async function propose(source) {
  say("Grading the corrected copy…");
  offer = await (await request("propose", { student: facts().student, source })).json();
  const { before, after, problem, place } = await regrade(offer.own);
  if (after <= before) {
    if ("copy" in source && place?.file === editedCopy().file) goToLine(place.line);
    throw new Error(`The cases earn ${after} with this change, and ${before} without it.\n${problem ?? ""}`.trim());
  }
  say("");
  closeDialogs();
  const dialog = openDialog("fix", `With this change the cases earn ${after}, not ${before}.`);
  one(".diff", dialog).replaceChildren(...offer.own.edits.flatMap(rowsOf));
  one(".group", dialog).hidden = !offer.others.length;
  one(".group b", dialog).textContent = String(offer.others.length);
  field(dialog, "comment").value = offer.kinds.join(". ");
  field(dialog, "deduction").value = sessionStorage.getItem("deduction") ?? "";
  field(dialog, "deduction").select();
}

/** @param {HTMLElement} button */
export const offerFixes = (button) => propose({ explanation: Number(button.dataset.fixes) });

export const submitCopy = () => propose({ copy: editedCopy() });

/** @param {HTMLFormElement} form */
export async function submitFix(form) {
  const { deduction, comment, group } = valuesOf(form);
  sessionStorage.setItem("deduction", String(deduction));
  const helped = [offer.own];
  for (const [index, other] of (group ? offer.others : []).entries()) {
    say(`Grading copy ${index + 1} of ${offer.others.length}…`);
    const { before, after } = await regrade(other);
    if (!form.closest("dialog")?.open) return say("Stopped. No fix was accepted.");
    if (after > before) helped.push(other);
  }
  await save({ add: helped.map((proposal) => ({ fix: { ...proposal, deduction, comment } })) }, () => {
    forgetDraft();
    if (group) say(`Saved. The fix raised the cases of ${helped.length} of ${offer.others.length + 1} students.`);
  });
}
