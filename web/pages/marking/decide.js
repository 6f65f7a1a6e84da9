// Turns forms and buttons into changes to rulings.yaml. A change is `{add: [...], remove: [...]}`,
// and swapping the two lists undoes it.
import { chosenPlace, clearChoice } from "./cursor.js";
import { facts, nextUnmarked, request, say, show } from "./page.js";

const undoable = () => JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
const remember = (changes) => sessionStorage.setItem(location.pathname, JSON.stringify(changes.slice(-200)));

/** The form that is open: its kind of ruling, the fields that it does not ask for, and what it replaces. */
let draft = null;

export const closeDialog = () => document.querySelector("dialog[open]")?.close();

async function send(change) {
  try {
    return await request("rulings", change);
  } catch (error) {
    // Another tab may have got there first, so show what is true now.
    await show().catch(() => {});
    throw new Error(`Not saved: ${error.message}`);
  }
}

export async function save(change) {
  const made = await send(change);
  if (made.add.length || made.remove.length) remember([...undoable(), { ...made, number: facts().number }]);
  closeDialog();
  await show();
  // The next comment or item should not land on this line unless it is chosen again.
  clearChoice();
  say("Saved.");
}

export async function undo() {
  const changes = undoable();
  const last = changes.pop();
  if (!last) return say("There is nothing to undo in this tab. A ✕ removes any earlier decision.");
  remember(changes);
  await send({ add: last.remove, remove: last.add });
  await show(last.number);
  say("Undone.");
}

export async function finish(button) {
  await save(JSON.parse(button.dataset.finish));
  await nextUnmarked();
}

export function aboutStudent() {
  const { student, submission } = facts();
  return { student, submission };
}

const applying = (item) => ({ apply: { ...aboutStudent(), item, ...chosenPlace() } });

export function toggleItem(button) {
  const applied = JSON.parse(button.dataset.applied);
  return save(applied.length ? { remove: applied } : { add: [applying(button.dataset.item)] });
}

export function openDialog(name, subject = "") {
  const dialog = document.getElementById(`${name}-dialog`);
  dialog.querySelector("form")?.reset();
  dialog.querySelector(".subject").textContent = subject;
  dialog.querySelector(".said").textContent = "";
  dialog.showModal();
  return dialog;
}

/** Opens the form for a button's `data-ruling`, which it replaces if the button has `data-replaces`. */
export function openForm(button) {
  const ruling = JSON.parse(button.dataset.ruling);
  const [[kind, given]] = Object.entries(ruling);
  const replaces = "replaces" in button.dataset;
  const place = !replaces && ["comment", "rubric"].includes(kind) ? chosenPlace() : {};
  draft = { kind, given: { ...given, ...(kind === "comment" && place) }, remove: replaces ? [ruling] : [] };

  const subject = [button.dataset.subject, place.file && `On line ${place.line} of ${place.file}.`];
  const form = openDialog(kind, subject.filter(Boolean).join(" ")).querySelector("form");
  for (const field of form.querySelectorAll("[name]")) {
    const value = given[field.name];
    if (field.type === "checkbox") field.checked = value === true;
    else if (value !== undefined) field.value = "negated" in field.dataset ? -value : value;
    if ("limited" in field.dataset) field.max = button.dataset.max;
  }
  form.querySelector("input").select();
}

export function valuesOf(form) {
  const valueOf = (field) => {
    if (field.type === "checkbox") return field.checked;
    if (field.type === "number") return Number(field.value) * ("negated" in field.dataset ? -1 : 1) + 0;
    return field.value.trim() || undefined;
  };
  return Object.fromEntries([...form.querySelectorAll("[name]")].map((field) => [field.name, valueOf(field)]));
}

/** A comment that is already in the rubric applies that item. Any other makes a new one. */
function newItem(fields) {
  const known = [...document.querySelectorAll("[data-item]")].map((button) => button.dataset);
  const same = known.find((item) => item.comment === fields.comment);
  if (same) return [applying(same.item)];
  const words = fields.comment.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["item"];
  let id = words.slice(0, 4).join("-");
  while (known.some((item) => item.item === id)) id += "-again";
  return [{ rubric: { ...fields, id } }, applying(id)];
}

export function submitRuling(form) {
  const { kind, given, remove } = draft;
  const fields = { ...given, ...valuesOf(form) };
  if (kind === "rubric" && !remove.length) return save({ add: newItem(fields) });
  if (kind === "override") fields.reason ??= fields.comment;
  if (kind === "points" && fields.points < Number(form.elements.points.max) && !fields.comment) {
    form.elements.comment.focus();
    throw new Error("Tell the student why it is less than full marks.");
  }
  return save({ add: [{ [kind]: fields }], remove });
}
