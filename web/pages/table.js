// Sorts and filters the table of students. The class page includes this file, so that it needs no server.

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The address holds the sort and the filter for Back, and the tab holds them for the pages' own links. */
const storageKey = `table ${new URL(".", location.href).pathname}`;
const state = new URLSearchParams(
  location.hash.includes("=") ? location.hash.slice(1) : (sessionStorage.getItem(storageKey) ?? ""),
);

const table = /** @type {HTMLTableElement} */ (byId("table"));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const headers = [...table.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const filters = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-filter]")]);

/** @param {(text: string) => boolean} matches */
function filter(matches) {
  const chosen = filters.find((button) => button.dataset.filter === state.get("only"))?.dataset;
  for (const row of rows) {
    const isChosen = !chosen || row.dataset.tags?.split(" ").includes(chosen.filter ?? "");
    row.hidden = !(isChosen && matches(row.textContent));
  }
  const visible = [...table.tBodies[0].rows].filter((row) => !row.hidden);
  byId("shown").textContent = `${visible.length} of ${rows.length}`;
  const ariaLabel = `Remove the filter: ${chosen?.label}`;
  Object.assign(byId("clear"), { hidden: !chosen, textContent: `${chosen?.label} ✕`, ariaLabel });

  const ids = visible.map((row) => encodeURIComponent(row.dataset.id ?? ""));
  const link = { href: `mark?student=${ids[0]}#${ids.join(",")}`, hidden: !ids.length };
  Object.assign(document.getElementById("mark-these") ?? {}, link);
}

function sort() {
  const column = Number.parseInt(state.get("sort") ?? "", 10);
  if (!headers[column]) return;
  const direction = state.get("order") === "descending" ? -1 : 1;
  for (const header of headers) header.ariaSort = null;
  headers[column].ariaSort = direction === 1 ? "ascending" : "descending";
  const collator = new Intl.Collator(undefined, { numeric: true });
  /** @type {(one: HTMLElement, other: HTMLElement) => number} */
  const compare = (one, other) =>
    "value" in one.dataset
      ? Number(one.dataset.value) - Number(other.dataset.value)
      : collator.compare(one.textContent, other.textContent);
  const sorted = rows.toSorted((one, other) => direction * compare(one.cells[column], other.cells[column]));
  table.tBodies[0].replaceChildren(...sorted);
}

/** @param {typeof import("./marking/search.js").matcher} matcher */
export function startTable(matcher) {
  /** @param {Record<string, string>} changes */
  function update(changes) {
    for (const [name, value] of Object.entries(changes)) state.set(name, value);
    history.replaceState(null, "", `#${state}`);
    sessionStorage.setItem(storageKey, String(state));
    if ("sort" in changes) sort();
    filter(matcher(search.value));
  }

  for (const header of headers) {
    header.addEventListener("click", () => {
      update({ sort: String(header.cellIndex), order: header.ariaSort === "ascending" ? "descending" : "ascending" });
    });
  }
  for (const button of filters) {
    button.addEventListener("click", () => {
      search.value = "";
      update({ only: button.dataset.filter ?? "", search: "" });
      byId("students").focus();
      byId("students").scrollIntoView();
    });
  }
  byId("clear").addEventListener("click", () => {
    update({ only: "" });
    search.focus();
  });
  search.addEventListener("input", () => update({ search: search.value }));
  // A link to a section would otherwise replace the sort and the filter in the address.
  window.addEventListener("hashchange", () => state.size && update({}));

  search.value = state.get("search") ?? "";
  sort();
  filter(matcher(search.value));
}
