// Turns forms and buttons into changes to rulings.yaml.
import { chosenPlace, clearChoice, openTab, startAtTheTop } from "./cursor.js";
import { all, closeDialogs, field, one, openDialog, say } from "./dom.js";
import { facts, marker, show } from "./page.js";
import { matcher } from "./search.js";
import { ask, Question, request } from "./server.js";
import { suggest } from "./suggest.js";
import { askName } from "./team.js";

/**
 * @typedef {Record<string, unknown>} Fields
 * @typedef {Record<string, Fields>} Ruling Its one key is its kind.
 * @typedef {{add?: Ruling[], remove?: Ruling[]}} Change
 */

/**
 * The form that is open: its kind of ruling, the fields that it does not ask for, and what it replaces.
 * @type {{kind: string, given: Fields, remove: Ruling[], hasTypedPoints?: boolean}}
 */
let draft = { kind: "", given: {}, remove: [] };

/**
 * Calls `afterwards` only once the change is on the disk, which may be after a question.
 * @param {string} path
 * @param {object} body
 * @param {(reply: Response) => Promise<void>} afterwards
 */
async function send(path, body, afterwards) {
  if (!marker()) {
    askName();
    throw new Error("Not saved: each decision needs your name.");
  }
  const reply = await request(path, { ...body, by: marker() }).catch(async (error) => {
    // A colleague may have got there first, so show what is true now.
    await show().catch(() => {});
    if (!(error instanceof Question)) throw new Error(`Not saved: ${error.message}`);
    ask(error, (agreed) => send(path, { ...body, agreed }, afterwards));
    throw error;
  });
  closeDialogs();
  await afterwards(reply);
}

/**
 * @param {Change} change
 * @param {() => Promise<void> | void} [afterwards]
 */
export function save({ add = [], remove }, afterwards) {
  const { student, cases } = facts();
  const isOnThisWork = (/** @type {Ruling} */ ruling) => Object.values(ruling)[0].student === student;
  const against = add.map((ruling) => (isOnThisWork(ruling) ? { ...ruling, cases } : ruling));
  return send("rulings", { add: against, remove }, async (reply) => {
    const { added, removed } = await reply.json();
    await show();
    // The next comment or item should not land on this line unless it is chosen again.
    clearChoice();
    say(added.length || removed.length ? "Saved." : "That was there already, so nothing changed.");
    await afterwards?.();
  });
}

export const undo = () =>
  send("undo", {}, async (reply) => {
    await show({ student: (await reply.json()).student ?? undefined });
    say("Undone.");
  });

/** @param {HTMLElement} button */
export function finish(button) {
  if (facts().to_review) {
    const [unread] = all("#output [role=tab].ask");
    if (unread) openTab(unread);
    else startAtTheTop();
    throw new Error("Not done yet: a message is still to be read. Answer it with y or x, or go on with j.");
  }
  return save(JSON.parse(button.dataset.finish ?? ""), () => show({ go: "unmarked" }));
}

/** @param {File} file */
export async function bringRubric(file) {
  await send("rubric", { text: await file.text() }, async (reply) => {
    const { added } = await reply.json();
    await show();
    say(added.length ? `Saved. The rubric has ${added.length} more.` : "The rubric has all of those already.");
  });
}

/** @param {unknown} item */
function applying(item) {
  const { student, submission } = facts();
  return { apply: { student, submission, item, ...chosenPlace() } };
}

/**
 * With a line chosen, it goes on or off that line alone.
 * @param {HTMLElement} button
 */
export function toggleItem(button) {
  const { file, line } = chosenPlace();
  /** @type {Ruling[]} */
  const applied = JSON.parse(button.dataset.applied ?? "");
  const here = applied.filter(({ apply }) => !line || (apply.file === file && apply.line === line));
  return save(here.length ? { remove: here } : { add: [applying(button.dataset.item)] });
}

/** @param {ParentNode} form */
const fieldsOf = (form) => /** @type {HTMLInputElement[]} */ (all("[name]", form));

/**
 * Opens the form for a button's `data-ruling`, which it replaces if the button has `data-replaces`.
 * @param {HTMLElement} button
 */
export function openForm(button) {
  /** @type {Ruling} */
  const ruling = JSON.parse(button.dataset.ruling ?? "");
  const [[kind, given]] = Object.entries(ruling);
  const replaces = "replaces" in button.dataset;
  const place = !replaces && ["comment", "rubric"].includes(kind) ? chosenPlace() : {};
  draft = { kind, given: { ...given, ...(kind === "comment" && place) }, remove: replaces ? [ruling] : [] };

  const subject = [button.dataset.subject, place.file && `On line ${place.line} of ${place.file}.`];
  const fields = fieldsOf(openDialog(kind, subject.filter(Boolean).join(" ")));
  for (const each of fields) {
    const value = given[each.name] ?? "";
    if (each.type === "checkbox") each.checked = value === true;
    else each.value = String("negated" in each.dataset ? -value : value);
    if ("limited" in each.dataset) each.max = button.dataset.max ?? "";
  }
  fields[0].select();
}

/** @param {ParentNode} form */
export function valuesOf(form) {
  const valueIn = (/** @type {HTMLInputElement} */ each) => {
    if (each.type === "checkbox") return each.checked;
    if (each.type === "number") return Number(each.value) * ("negated" in each.dataset ? -1 : 1) + 0;
    return each.value.trim() || undefined;
  };
  return Object.fromEntries(fieldsOf(form).map((each) => [each.name, valueIn(each)]));
}

const rubric = () => all("[data-item]").map((button) => button.dataset);
const isNewItem = () => draft.kind === "rubric" && !draft.remove.length;

/**
 * Offers earlier comments, and gives a known rubric item its own points unless others were typed.
 * @param {HTMLInputElement} edited
 * @param {boolean} wasTyped
 */
export function followTyping(edited, wasTyped) {
  if (edited.name === "points") draft.hasTypedPoints = true;
  if (edited.name !== "comment" || !edited.form) return;
  const isItem = edited.matches("#rubric-dialog *");
  const known = isItem ? rubric().map((item) => item.comment ?? "") : JSON.parse(one("main").dataset.comments ?? "");
  if (wasTyped) suggest(edited, edited.value.trim() ? known.filter(matcher(edited.value)) : []);
  const same = rubric().find((item) => item.comment === edited.value.trim());
  if (isItem && same && isNewItem() && !draft.hasTypedPoints) {
    field(edited.form, "points").value = String(-Number(same.points));
  }
}

/**
 * The comment and points of an item in the rubric apply that item. Any others make a new one.
 * @param {Fields} fields
 * @returns {Ruling[]}
 */
function newItem(fields) {
  const same = rubric().find((item) => item.comment === fields.comment && Number(item.points) === fields.points);
  if (same) return [applying(same.item)];
  const words = String(fields.comment).match(/[\p{L}\p{N}]+/gu) ?? ["item"];
  const id = words.slice(0, 4).join("-").toLowerCase();
  return [{ rubric: { ...fields, id } }, applying(id)];
}

/** @param {HTMLFormElement} form */
export function submitRuling(form) {
  const { kind, given, remove } = draft;
  const fields = { ...given, ...valuesOf(form) };
  if (isNewItem()) return save({ add: newItem(fields) });
  if (kind === "override") fields.reason ??= fields.comment;
  if (kind === "points" && Number(fields.points) < Number(field(form, "points").max) && !fields.comment) {
    field(form, "comment").focus();
    throw new Error("Tell the student why it is less than full marks.");
  }
  return save({ add: [{ [kind]: fields }], remove });
}
