// Talks to the server, and puts one student after another on the screen.
import { keepPlace, startAtTheTop } from "./cursor.js";

const STOPPED = "The server has stopped. Run `grader review --web` again, and open its new address.";

/** Who is on the screen: `number`, `student` and `submission`, with the class's `count` and `done`. */
export const facts = () => JSON.parse(document.querySelector("main").dataset.facts);

let fading;

/** A problem stays until the next action, and so does work in progress, which ends in an ellipsis. */
export function say(text, isProblem = false) {
  const status = document.querySelector("dialog[open] .said") ?? document.getElementById("status");
  status.textContent = text;
  status.classList.toggle("problem", isProblem);
  clearTimeout(fading);
  if (!isProblem && !text.endsWith("…")) fading = setTimeout(() => (status.textContent = ""), 1000 + text.length * 150);
}

export async function request(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  return body ? response.json() : response.text();
}

/** The students to go through. The class page puts its sorted and filtered list after the `#`. */
function order() {
  const { count, number } = facts();
  const chosen = location.hash.slice(1).split(",").filter(Boolean).map(Number);
  return chosen.includes(number) ? chosen : [...Array(count).keys()];
}

export function showProgress() {
  const { number, done, count } = facts();
  const students = order();
  const marked = students.filter((other) => done.includes(other)).length;
  const among = students.length < count ? " chosen" : "";
  document.getElementById("position").textContent =
    `${students.indexOf(number) + 1} of ${students.length}${among} · ${marked} done`;
  Object.assign(document.querySelector("progress"), { max: students.length, value: marked });
}

async function load(address) {
  const page = new DOMParser().parseFromString(await request(address), "text/html");
  const before = facts().number;
  const restore = keepPlace();
  document.querySelector("main").replaceWith(page.querySelector("main"));
  history.replaceState(null, "", address);
  if (facts().number === before) restore();
  else startAtTheTop();
  showProgress();
}

export function show(number = facts().number) {
  const address = new URL(location);
  address.searchParams.set("student", number);
  return load(address);
}

export function toggleNames() {
  const address = new URL(location);
  address.searchParams.set("student", facts().number);
  address.searchParams.set("anonymous", address.searchParams.get("anonymous") !== "true");
  return load(address);
}

export async function step(by) {
  const students = order();
  const next = students[students.indexOf(facts().number) + by];
  if (next === undefined) say(`This is the ${by > 0 ? "last" : "first"} student.`);
  else await show(next);
}

export async function nextUnmarked() {
  const { number, done } = facts();
  const students = order();
  const start = students.indexOf(number) + 1;
  const next = [...students.slice(start), ...students.slice(0, start)].find((other) => !done.includes(other));
  if (next === undefined) say("Everyone here is marked.");
  else await show(next);
}
