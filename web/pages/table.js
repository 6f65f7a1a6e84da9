// Sorts and filters the table of students. The address holds both, so that Back brings them back.
"use strict";
const body = document.querySelector("#table tbody");
const headers = [...document.querySelectorAll("#table thead th")];
const filters = [...document.querySelectorAll("[data-filter]")];
const search = document.getElementById("search");
const shown = document.getElementById("shown");
const clear = document.getElementById("clear");
const markThese = document.getElementById("mark-these");

const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...body.rows].map((element, index) => ({
  element,
  index,
  text: withoutAccents(element.textContent),
  tags: element.dataset.tags.split(" "),
}));
const state = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

function filter() {
  const words = withoutAccents(search.value).split(/\s+/);
  const chosen = filters.find((button) => button.dataset.filter === state.get("only"));
  for (const { element, text, tags } of rows) {
    const isChosen = !chosen || tags.includes(chosen.dataset.filter);
    element.hidden = !(isChosen && words.every((word) => text.includes(word)));
  }
  const visible = rows.filter((row) => !row.element.hidden);
  shown.textContent = `${visible.length} of ${rows.length}`;
  clear.hidden = !chosen;
  clear.textContent = `${chosen?.dataset.label} ✕`;
  clear.setAttribute("aria-label", `Remove the filter: ${chosen?.dataset.label}`);
  if (markThese) {
    const numbers = [...new Set(visible.map((row) => row.element.dataset.number))];
    markThese.href = `mark?student=${numbers[0]}#${numbers.join(",")}`;
    markThese.hidden = !numbers.length;
  }
}

function sort() {
  const header = headers[state.get("sort")];
  if (!header) return;
  const direction = state.get("order") === "descending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const cell = (row) => row.element.cells[header.cellIndex];
  const compare = (one, other) =>
    "value" in one.dataset
      ? one.dataset.value - other.dataset.value
      : collator.compare(one.textContent, other.textContent);
  rows.sort((one, other) => direction * compare(cell(one), cell(other)) || one.index - other.index);
  body.replaceChildren(...rows.map((row) => row.element));
}

function update(changes) {
  Object.entries(changes).forEach(([name, value]) => state.set(name, value));
  history.replaceState(null, "", `#${state}`);
  if ("sort" in changes) sort();
  filter();
}

for (const header of headers) {
  header.querySelector("button").addEventListener("click", () => {
    const order = header.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
    update({ sort: header.cellIndex, order });
  });
}
for (const button of filters) {
  button.addEventListener("click", () => {
    search.value = "";
    update({ only: button.dataset.filter, search: "" });
    const heading = document.getElementById("students");
    heading.focus();
    heading.scrollIntoView();
  });
}
clear.addEventListener("click", () => {
  update({ only: "" });
  search.focus();
});
search.addEventListener("input", () => update({ search: search.value }));
// A link to a section would otherwise replace the sort and the filter in the address.
window.addEventListener("hashchange", () => state.size && update({}));

search.value = state.get("search") ?? "";
sort();
filter();
