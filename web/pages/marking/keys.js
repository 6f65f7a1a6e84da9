// Where the marking page starts: it gives each key, click and form to the function that handles it.
import * as cursor from "./cursor.js";
import * as decide from "./decide.js";
import { all, one, openDialog, say, topDialog } from "./dom.js";
import * as editor from "./editor.js";
import * as fix from "./fix.js";
import * as page from "./page.js";
import { agree } from "./server.js";
import { takeNext } from "./suggest.js";
import * as team from "./team.js";

/**
 * By the `data-do` of a button. A button's `data-key` presses it.
 * @type {Record<string, (button: HTMLElement) => unknown>}
 */
const ACTIONS = {
  next: () => page.show({ go: "next" }),
  previous: () => page.show({ go: "previous" }),
  unmarked: () => page.show({ go: "unmarked" }),
  find: team.openSearch,
  marker: team.askName,
  names: page.toggleNames,
  help: () => openDialog("help"),
  finish: decide.finish,
  undo: decide.undo,
  item: decide.toggleItem,
  form: decide.openForm,
  change: (button) => decide.save(JSON.parse(button.dataset.change ?? "")),
  bring: () => one("#other-rulings").click(),
  fixes: fix.offerFixes,
  edit: editor.editCopy,
  restart: editor.startAgain,
  tab: cursor.openTab,
  reveal: (button) => cursor.reveal(button.dataset),
};

/** @type {Record<string, () => unknown>} */
const MOVES = {
  ArrowDown: () => cursor.move(1),
  ArrowUp: () => cursor.move(-1),
  J: () => cursor.move(10),
  K: () => cursor.move(-10),
  ArrowLeft: () => cursor.activate("code"),
  ArrowRight: () => cursor.activate("output"),
  " ": () => cursor.scroll("active", 0.85),
  b: () => cursor.scroll("active", -0.85),
  PageDown: () => cursor.scroll("active", 0.85),
  PageUp: () => cursor.scroll("active", -0.85),
  End: () => cursor.scroll("active", 1000),
  Home: () => cursor.scroll("active", -1000),
  ">": () => cursor.scroll("output", 0, 0.5),
  "<": () => cursor.scroll("output", 0, -0.5),
  t: () => cursor.nextTab("code", 1),
  g: () => cursor.nextTab("output", 1),
  G: () => cursor.nextTab("output", -1),
  l: () => openDialog("line"),
  Escape: cursor.clearChoice,
};

/**
 * By the id of a dialog. Any other holds a ruling.
 * @type {Record<string, (form: HTMLFormElement) => unknown>}
 */
const FORMS = {
  "editor-dialog": fix.submitCopy,
  "fix-dialog": fix.submitFix,
  "name-dialog": team.submitName,
  "find-dialog": team.submitSearch,
  "line-dialog": cursor.submitLine,
  "question-dialog": agree,
};

/**
 * Tasks run one at a time, so that a key pressed early acts on the student that it was meant for.
 * @type {(() => unknown)[]}
 */
const waiting = [];
const isBusy = () => document.body.hasAttribute("aria-busy");

/** @param {() => unknown} task */
async function enqueue(task) {
  waiting.push(task);
  if (isBusy()) return;
  document.body.setAttribute("aria-busy", "true");
  while (waiting.length) {
    try {
      await waiting.shift()?.();
    } catch (error) {
      waiting.length = 0;
      say(error instanceof Error ? error.message : String(error), true);
    }
  }
  document.body.removeAttribute("aria-busy");
}

/** @param {HTMLElement} button */
function press(button) {
  say("");
  return ACTIONS[button.dataset.do ?? ""](button);
}

/**
 * An error drops the keys that are waiting, which would otherwise be typed into this form.
 * @param {HTMLDialogElement} dialog
 */
function submit(dialog) {
  const form = dialog.querySelector("form");
  if (!form || !dialog.open) return;
  if (!form.reportValidity())
    throw new Error(/** @type {HTMLInputElement} */ (one(":invalid", form)).validationMessage);
  return (FORMS[dialog.id] ?? decide.submitRuling)(form);
}

/** In a comment, Enter saves and Shift with Enter starts a new line. @param {KeyboardEvent} event */
const submits = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing;

/**
 * A form may have opened while the key waited, and then the key was meant for that.
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function typeInto(dialog, event) {
  const fields = /** @type {HTMLInputElement[]} */ (all("input, textarea", dialog));
  const index = fields.findIndex((field) => field.matches(":focus"));
  if (event.key === "Escape") dialog.close();
  else if (index < 0) return;
  else if (event.key === "Tab") fields[index + 1]?.select();
  else if (submits(event) && fields[index].name) return submit(dialog);
  else if (event.key === "Enter") document.execCommand("insertLineBreak");
  else if (event.key === "Backspace") document.execCommand("delete");
  else if (event.key.length === 1) document.execCommand("insertText", false, event.key);
}

/** @param {KeyboardEvent} event */
function handle(event) {
  const dialog = topDialog();
  if (dialog) return typeInto(dialog, event);
  // On some keyboards the digits themselves need Shift.
  const digit = event.shiftKey && !/\d/.test(event.key) && event.code.match(/^Digit(\d)$/)?.[1];
  const command = digit ? `Shift+${digit}` : event.key;
  const button = all("[data-key]").find((other) => other.dataset.key === command && !other.closest("[hidden]"));
  return button ? press(button) : MOVES[event.key]?.();
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function handleInForm(dialog, event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const hasSuggestions = field.matches("[name=comment], [name=search]");
  const isOnLastLine = () => !field.value.includes("\n", field.selectionEnd ?? 0);
  if (submits(event) && (event.ctrlKey || event.metaKey || hasSuggestions)) {
    event.preventDefault();
    enqueue(() => submit(dialog));
  } else if (event.key === "ArrowDown" && hasSuggestions && isOnLastLine() && takeNext(field)) {
    event.preventDefault();
  }
}

const targetOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target);

document.addEventListener("keydown", (event) => {
  const dialog = topDialog();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (dialog && (isShortcut || !isBusy() || event.key === "Escape")) return handleInForm(dialog, event);
  if (isShortcut || targetOf(event).matches("select")) return;
  const isNative = ["Tab", "Enter"].includes(event.key) || (event.key === " " && targetOf(event).matches("button"));
  const isOurs = event.key.length === 1 || event.key in MOVES || event.key === "Backspace" || isNative;
  if (!isOurs || (isNative && !isBusy())) return;
  event.preventDefault();
  enqueue(() => handle(event));
});

document.addEventListener("click", (event) => {
  const nearest = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (targetOf(event).closest(selector));
  const [button, line] = [nearest("[data-do]"), nearest(".pane .line")];
  if (nearest("[data-closes]")) topDialog()?.close();
  else if (button) enqueue(() => press(button));
  else if (line) cursor.choose(line);
  // After a click, the space bar should scroll and not press the same button again.
  if (event.detail > 0) button?.blur();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const dialog = targetOf(event).closest("dialog");
  if (dialog) enqueue(() => submit(dialog));
});

document.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field.name === "search") team.suggestStudents();
  else decide.followTyping(field, true);
});

document.addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const file = field.files?.[0];
  if (field.id === "section") enqueue(() => page.show({ take: field.value, student: null }));
  else if (file) enqueue(() => decide.bringRubric(file).finally(() => field.form?.reset()));
  else decide.followTyping(field, false);
});

// A colleague, an editor or a regrade may have changed the class meanwhile.
window.addEventListener("focus", () => {
  if (!topDialog()) enqueue(() => page.show());
});

cursor.startAtTheTop();
team.keepReporting();
enqueue(team.start);
