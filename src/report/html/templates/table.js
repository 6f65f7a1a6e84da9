"use strict";
const body = document.querySelector("#table tbody");
const headers = [...document.querySelectorAll("#table thead th")];
const search = document.getElementById("search");
const shown = document.getElementById("shown");
const clear = document.getElementById("clear");

const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...body.rows].map((element) => ({
  element,
  text: withoutAccents(element.textContent),
  tags: element.dataset.tags.split(" "),
}));
let chosenTag = null;

function applyFilters() {
  const words = withoutAccents(search.value).split(/\s+/);
  for (const { element, text, tags } of rows) {
    const isChosen = chosenTag === null || tags.includes(chosenTag);
    element.hidden = !(isChosen && words.every((word) => text.includes(word)));
  }
  shown.textContent = `${rows.filter((row) => !row.element.hidden).length} of ${rows.length}`;
  clear.hidden = chosenTag === null;
}

function sortBy(header) {
  const direction = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const cell = (row) => row.element.cells[header.cellIndex];
  const compare = (one, other) =>
    "value" in one.dataset
      ? one.dataset.value - other.dataset.value
      : collator.compare(one.textContent, other.textContent);
  rows.sort((one, other) => direction * compare(cell(one), cell(other)));
  body.replaceChildren(...rows.map((row) => row.element));
}

for (const header of headers) {
  header.querySelector("button").addEventListener("click", () => sortBy(header));
}
for (const button of document.querySelectorAll("[data-filter]")) {
  button.addEventListener("click", () => {
    chosenTag = button.dataset.filter;
    clear.textContent = `${button.dataset.label} ✕`;
    clear.setAttribute("aria-label", `Remove the filter: ${button.dataset.label}`);
    search.value = "";
    applyFilters();
    const heading = document.getElementById("students");
    heading.focus();
    heading.scrollIntoView();
  });
}
clear.addEventListener("click", () => {
  chosenTag = null;
  applyFilters();
  search.focus();
});
search.addEventListener("input", applyFilters);
// Going back to the page restores the search box only after this script has run.
window.addEventListener("pageshow", applyFilters);
applyFilters();
