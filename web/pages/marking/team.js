// Who is marking, and how they get about the class.
import { closeDialogs, field, one, openDialog } from "./dom.js";
import { facts, marker, show } from "./page.js";
import { matcher } from "./search.js";
import { request } from "./server.js";
import { suggest } from "./suggest.js";

const SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60;
const MILLISECONDS_BETWEEN_REPORTS = 30_000;

/** @type {{id: string, label: string}[]} */
let students = [];

/** With no student in the address, the marker starts at one whom nobody else has open. */
let wanted = new URLSearchParams(location.search).get("student");

export function askName() {
  const name = field(openDialog("name"), "name");
  name.value = marker();
  name.select();
}

/** @param {HTMLFormElement} form */
export async function submitName(form) {
  const name = field(form, "name").value.trim();
  if (marker()) await report(null);
  // biome-ignore lint/suspicious/noDocumentCookie: Older browsers have no Cookie Store.
  document.cookie = `grader_marker=${encodeURIComponent(name)}; max-age=${SECONDS_IN_A_YEAR}; path=/; samesite=strict`;
  closeDialogs();
  await start();
}

export async function start() {
  if (!marker()) return askName();
  await show(wanted ? {} : { student: null });
  wanted = facts().student;
}

/** @param {string | null} student */
const report = (student) => request("here", { marker: marker(), student }, true).catch(() => {});

export function keepReporting() {
  setInterval(() => marker() && report(facts().student), MILLISECONDS_BETWEEN_REPORTS);
  window.addEventListener("pagehide", () => marker() && report(null));
}

export async function openSearch() {
  students = await (await request("students")).json();
  openDialog("find");
}

/** @param {string} search */
function found(search) {
  const exact = students.filter(({ id, label }) => [id, label].includes(search.trim()));
  const matches = matcher(search);
  return exact.length ? exact : students.filter(({ label }) => matches(label));
}

export function suggestStudents() {
  const search = field(one("#find-dialog"), "search");
  suggest(
    search,
    found(search.value).map(({ label }) => label),
  );
}

/** @param {HTMLFormElement} form */
export async function submitSearch(form) {
  const [first, ...others] = found(field(form, "search").value);
  if (!first) throw new Error("Nobody in the class has that name or id.");
  if (others.length) throw new Error(`${others.length + 1} students match. Type more, or choose one with ↓.`);
  closeDialogs();
  await show({ student: first.id });
}
