// The chosen tab and the chosen line, in the pane of code and in the pane of output.
import { all, closeDialogs, field, one } from "./dom.js";

const MARGIN_IN_PIXELS = 24;

const pane = (/** @type {string} */ name) => one(name === "active" ? ".pane.active" : `#${name}`);
const paneOf = (/** @type {HTMLElement} */ part) => pane(part.closest(".pane")?.id ?? "active");
const panel = (/** @type {HTMLElement} */ within) => all("[role=tabpanel]:not([hidden])", within).at(0);
const linesOf = (/** @type {HTMLElement} */ within) => all("[role=tabpanel]:not([hidden]) .line", within);
const chosenIn = (/** @type {HTMLElement} */ within) => linesOf(within).findIndex((line) => line.matches(".chosen"));

/** @returns {{file?: string, line?: number}} */
export function chosenPlace() {
  const line = linesOf(pane("code"))[chosenIn(pane("code"))];
  return line ? { file: chosenFile(), line: Number(line.dataset.line) } : {};
}

export const chosenFile = () => panel(pane("code"))?.dataset.file;

/** @param {string} name */
export function activate(name) {
  for (const other of all(".pane")) other.classList.toggle("active", other.id === name);
}

/** @param {HTMLElement} wanted */
function openPanel(wanted) {
  const tabs = all("[role=tab]", paneOf(wanted));
  for (const [index, other] of all("[role=tabpanel]", paneOf(wanted)).entries()) {
    other.hidden = other !== wanted;
    tabs[index].ariaSelected = String(other === wanted);
  }
}

/** @param {HTMLElement} tab */
export function openTab(tab) {
  const wanted = all("[role=tabpanel]", paneOf(tab))[all("[role=tab]", paneOf(tab)).indexOf(tab)];
  openPanel(wanted);
  all(".marked", wanted).forEach(scrollTo);
  if (wanted.dataset.line) reveal(wanted.dataset, "pointed");
}

/**
 * @param {string} name
 * @param {number} by
 */
export function nextTab(name, by) {
  const tabs = all("[role=tab]", pane(name));
  const next = tabs.at((tabs.findIndex((tab) => tab.ariaSelected === "true") + by) % tabs.length);
  if (next) openTab(next);
}

/**
 * Scrolls only the nearest box, since `scrollIntoView` would move the whole page on a phone.
 * @param {HTMLElement} element
 */
function scrollTo(element) {
  const box = element.closest(".scrolls");
  if (!box) return;
  const [inner, outer] = [element, box].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top + MARGIN_IN_PIXELS || inner.bottom > outer.bottom - MARGIN_IN_PIXELS) {
    box.scrollTop += inner.top - outer.top - outer.height / 4;
  }
}

/**
 * Brings a line of code into view, if there is one. One that is only `pointed` at does not take comments.
 * @param {{file?: string, line?: string}} place
 */
export function reveal({ file, line }, style = "chosen") {
  const listing = all("[role=tabpanel]", pane("code")).find((other) => other.dataset.file === file);
  const found = listing && all(`.line[data-line="${Number(line)}"]`, listing).at(0);
  if (!found) return false;
  openPanel(listing);
  highlight(found, style);
  return true;
}

/** @param {HTMLFormElement} form */
export function submitLine(form) {
  const line = field(form, "line").value;
  if (!reveal({ file: chosenFile(), line })) throw new Error(`This file has no line ${line}.`);
  activate("code");
  closeDialogs();
}

/**
 * @param {HTMLElement} line
 * @param {string} style
 */
function highlight(line, style) {
  for (const other of all(`.${style}`, paneOf(line))) other.classList.remove(style);
  line.classList.add(style);
  scrollTo(line);
}

/** @param {HTMLElement} line */
export function choose(line) {
  activate(paneOf(line).id);
  highlight(line, "chosen");
  if (line.dataset.file) reveal(line.dataset);
}

/** The arrows will go on from the line that was chosen. */
export function clearChoice() {
  for (const line of all(".chosen")) {
    for (const other of all(".last-chosen", paneOf(line))) other.classList.remove("last-chosen");
    line.classList.replace("chosen", "last-chosen");
  }
}

/** @param {number} by */
export function move(by) {
  const lines = linesOf(pane("active"));
  const box = lines.at(0)?.closest(".scrolls")?.getBoundingClientRect();
  if (!box) return;
  const index = chosenIn(pane("active"));
  const isInView = (/** @type {DOMRect} */ { top }) => top >= box.top && top < box.bottom;
  const firstInView = (/** @type {string} */ selector) =>
    lines.find((line) => line.matches(selector) && isInView(line.getBoundingClientRect()));
  const start = firstInView(".last-chosen") ?? firstInView(".pointed, .marked .line") ?? firstInView("*") ?? lines[0];
  choose(index < 0 ? start : lines[Math.max(0, Math.min(lines.length - 1, index + by))]);
}

/**
 * Both distances are in screens.
 * @param {string} name
 * @param {number} down
 */
export function scroll(name, down, across = 0) {
  const box = panel(pane(name))?.querySelector(".scrolls");
  box?.scrollBy(across * box.clientWidth, down * box.clientHeight);
  if (down) clearChoice();
}

export function startAtTheTop() {
  const [tab] = all("[role=tab]", pane("output"));
  if (tab) openTab(tab);
}

/** Returns a function that puts the tabs, the lines and the scrolling back after a reload. */
export function keepPlace() {
  const active = pane("active").id;
  const marksTop = pane("marks").scrollTop;
  const kept = ["output", "code"].map((name) => ({
    name,
    key: panel(pane(name))?.dataset.tab,
    line: chosenIn(pane(name)),
    top: panel(pane(name))?.querySelector(".scrolls")?.scrollTop ?? 0,
  }));
  return () => {
    startAtTheTop();
    for (const { name, key, line, top } of kept) {
      const same = all("[role=tabpanel]", pane(name)).find((other) => other.dataset.tab === key);
      if (!same) continue;
      openPanel(same);
      linesOf(pane(name))[line]?.classList.add("chosen");
      same.querySelector(".scrolls")?.scrollTo(0, top);
    }
    pane("marks").scrollTop = marksTop;
    activate(active);
  };
}
