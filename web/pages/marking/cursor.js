// The chosen tab and the chosen line, in the pane of code and in the pane of output.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pane = (name) => document.querySelector(name === "active" ? ".pane.active" : `#${name}`);
const panel = (within) => within.querySelector("[role=tabpanel]:not([hidden])");
const linesOf = (within) => (panel(within) ? all(".line", panel(within)) : []);
const chosenIn = (within) => linesOf(within).find((line) => line.classList.contains("chosen"));

/** The chosen line of code as `{file, line}`, or `{}`. */
export function chosenPlace() {
  const line = chosenIn(pane("code"));
  return line ? { file: chosenFile(), line: Number(line.dataset.line) } : {};
}

export const chosenFile = () => panel(pane("code"))?.dataset.file;

export function activate(name) {
  all(".pane").forEach((other) => other.classList.toggle("active", other.id === name));
}

function openPanel(wanted) {
  const within = wanted.closest(".pane");
  const tabs = all("[role=tab]", within);
  all("[role=tabpanel]", within).forEach((other, index) => {
    other.hidden = other !== wanted;
    tabs[index].setAttribute("aria-selected", other === wanted);
  });
}

export function openTab(tab) {
  const within = tab.closest(".pane");
  const wanted = all("[role=tabpanel]", within)[all("[role=tab]", within).indexOf(tab)];
  openPanel(wanted);
  scrollTo(tab, tab.parentElement);
  const fault = wanted.querySelector(".marked");
  if (fault) scrollTo(fault, fault.closest(".scrolls"));
  if (wanted.dataset.line) reveal(wanted.dataset, "pointed");
}

export function nextTab(name, by) {
  const tabs = all("[role=tab]", pane(name));
  const index = tabs.findIndex((tab) => tab.getAttribute("aria-selected") === "true");
  if (tabs.length) openTab(tabs.at((index + by) % tabs.length));
}

/** Scrolls only this box, since `scrollIntoView` would move the whole page on a phone. */
function scrollTo(element, box) {
  const [inner, outer] = [element, box].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top + 24 || inner.bottom > outer.bottom - 24) {
    box.scrollTop += inner.top - outer.top - outer.height / 4;
  }
  if (element.matches("[role=tab]")) box.scrollLeft += inner.left - outer.left - outer.width / 3;
}

/** Brings a line of code into view. One that is only `pointed` at does not take comments. */
export function reveal({ file, line }, style = "chosen") {
  const listing = all("[role=tabpanel]", pane("code")).find((other) => other.dataset.file === file);
  const found = listing?.querySelector(`.line[data-line="${Number(line)}"]`);
  if (!found) return;
  openPanel(listing);
  highlight(found, style);
}

function highlight(line, style) {
  all(`.${style}`, line.closest(".pane")).forEach((other) => other.classList.remove(style));
  line.classList.add(style);
  scrollTo(line, line.closest(".scrolls"));
}

export function choose(line) {
  activate(line.closest(".pane").id);
  highlight(line, "chosen");
  if (line.dataset.file) reveal(line.dataset);
}

/** The arrows will go on from the line that was chosen. */
export function clearChoice() {
  for (const line of all(".chosen")) {
    all(".last-chosen", line.closest(".pane")).forEach((other) => other.classList.remove("last-chosen"));
    line.classList.replace("chosen", "last-chosen");
  }
}

export function move(by) {
  const active = pane("active");
  const lines = linesOf(active);
  if (!lines.length) return;
  const index = lines.indexOf(chosenIn(active));
  const box = lines[0].closest(".scrolls").getBoundingClientRect();
  const isInView = (line) => line.getBoundingClientRect().top >= box.top && line.getBoundingClientRect().top < box.bottom;
  const firstInView = (selector) => lines.find((line) => line.matches(selector) && isInView(line));
  const start = firstInView(".last-chosen") ?? firstInView(".pointed, .marked .line") ?? firstInView("*") ?? lines[0];
  choose(index < 0 ? start : lines[Math.max(0, Math.min(lines.length - 1, index + by))]);
}

/** Both distances are in screens. */
export function scroll(name, down, across = 0) {
  const box = panel(pane(name))?.querySelector(".scrolls");
  box?.scrollBy(across * box.clientWidth, down * box.clientHeight);
  if (down) clearChoice();
}

export function startAtTheTop() {
  const tab = pane("output").querySelector("[role=tab]");
  if (tab) openTab(tab);
}

/** Returns a function that puts the tabs, the lines and the scrolling back after a reload. */
export function keepPlace() {
  const active = pane("active").id;
  const marksTop = pane("marks").scrollTop;
  const kept = ["code", "output"].map((name) => ({
    name,
    key: panel(pane(name))?.dataset.tab,
    line: linesOf(pane(name)).indexOf(chosenIn(pane(name))),
    top: panel(pane(name))?.querySelector(".scrolls")?.scrollTop,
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
