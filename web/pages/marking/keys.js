// Where the marking page starts: it gives each key, click and form to the function that handles it.
import * as cursor from "./cursor.js";
import * as decide from "./decide.js";
import * as fix from "./fix.js";
import * as page from "./page.js";

/** By the `data-do` of a button. A button's `data-key` presses it. */
const ACTIONS = {
  next: () => page.step(1),
  previous: () => page.step(-1),
  unmarked: page.nextUnmarked,
  names: page.toggleNames,
  help: () => decide.openDialog("help"),
  finish: decide.finish,
  undo: decide.undo,
  item: decide.toggleItem,
  form: decide.openForm,
  change: (button) => decide.save(JSON.parse(button.dataset.change)),
  fixes: fix.offerFixes,
  edit: fix.editCopy,
  tab: cursor.openTab,
  reveal: (button) => cursor.reveal(button.dataset),
};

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
  Escape: cursor.clearChoice,
};

const FORMS = { "editor-dialog": fix.submitCopy, "fix-dialog": fix.submitFix };

// Tasks run one at a time, so that a key pressed early acts on the student that it was meant for.
const waiting = [];
const isBusy = () => document.body.hasAttribute("aria-busy");

async function enqueue(task) {
  waiting.push(task);
  if (isBusy()) return;
  document.body.setAttribute("aria-busy", "true");
  while (waiting.length) {
    try {
      await waiting.shift()();
    } catch (error) {
      waiting.length = 0;
      page.say(error.message, true);
    }
  }
  document.body.removeAttribute("aria-busy");
}

const press = (button) => (page.say(""), ACTIONS[button.dataset.do](button));

/** An error drops the keys that are waiting, which would otherwise be typed into this form. */
function submit(dialog) {
  const form = dialog.querySelector("form");
  if (!form.reportValidity()) throw new Error(form.querySelector(":invalid").validationMessage);
  return (FORMS[dialog.id] ?? decide.submitRuling)(form);
}

/** A form may have opened while the key waited, and then the key was meant for that. */
function typeInto(dialog, key) {
  const fields = [...dialog.querySelectorAll("input, textarea")];
  const field = document.activeElement;
  if (key === "Escape") dialog.close();
  else if (!fields.includes(field)) return;
  else if (key === "Tab") fields[fields.indexOf(field) + 1]?.select();
  else if (key === "Enter" && field.matches("input")) return submit(dialog);
  else if (key === "Backspace") document.execCommand("delete");
  else if (key.length === 1) document.execCommand("insertText", false, key);
}

function handle(key, command) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) return typeInto(dialog, key);
  const buttons = [...document.querySelectorAll("[data-key]")];
  const button = buttons.find((other) => other.dataset.key === command && !other.closest("[hidden]"));
  return button ? press(button) : MOVES[key]?.();
}

document.addEventListener("keydown", (event) => {
  const dialog = document.querySelector("dialog[open]");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (dialog && isShortcut && event.key === "Enter") dialog.querySelector("form")?.requestSubmit();
  else if (event.key === "Enter" && event.target.matches("textarea")) fix.newLine(event);
  if (isShortcut || (dialog && (!isBusy() || event.key === "Escape"))) return;
  const isNative = event.key === "Tab" || event.key === "Enter" || (event.key === " " && event.target.matches("button"));
  const isOurs = event.key.length === 1 || event.key in MOVES || event.key === "Backspace" || isNative;
  if (!isOurs || (isNative && !isBusy())) return;
  event.preventDefault();
  // On some keyboards the digits themselves need Shift.
  const digit = event.shiftKey && !/\d/.test(event.key) && event.code.match(/^Digit(\d)$/)?.[1];
  enqueue(() => handle(event.key, digit ? `Shift+${digit}` : event.key));
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  const line = event.target.closest(".pane .line");
  if (event.target.closest("[data-closes]")) decide.closeDialog();
  else if (button) enqueue(() => press(button));
  else if (line) cursor.choose(line);
  // After a click, the space bar should scroll and not press the same button again.
  if (event.detail > 0) button?.blur();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const dialog = event.target.closest("dialog");
  enqueue(() => dialog.open && submit(dialog));
});

// Another tab, or an editor, may have changed the rulings meanwhile.
window.addEventListener("focus", () => {
  if (!document.querySelector("dialog[open]")) enqueue(() => page.show());
});

cursor.startAtTheTop();
page.showProgress();
