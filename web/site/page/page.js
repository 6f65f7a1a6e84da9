// Starts the page, and joins its parts.

import { element, offer, onChoice, say, sentence, showView } from "./dom.js";
import { connectEditor, fileNotes, Work } from "./editor.js";
import { ask, Stopped, stop, warmUp } from "./engine.js";
import { check, clearFeedback } from "./feedback.js";
import { isolate } from "./isolation.js";
import { connectGames, offerGames } from "./play.js";
import { recall, remember } from "./storage.js";
import { connectUploads } from "./uploads.js";

/** @import { Lab, Texts } from "./types.js" */

const trouble = element("trouble", HTMLElement);
const labChoices = element("labs", HTMLElement);
const seed = element("seed", HTMLInputElement);
const checking = element("checking", HTMLFormElement);
/** @type {Lab[]} */
let labs;
/** @type {Work} */
let work;

/** @param {string | null} name */
function chooseLab(name) {
  const lab = labs.find((it) => it.name === name) ?? labs[0];
  stop();
  for (const radio of labChoices.querySelectorAll("input")) radio.checked = radio.value === lab.name;
  remember("lab", lab.name);
  history.replaceState(null, "", `#${encodeURIComponent(lab.name)}`);
  document.title = `${lab.title}: check your lab`;
  Object.assign(seed, { value: lab.seed, max: lab.last_seed ?? Number.MAX_SAFE_INTEGER });
  work = new Work(lab);
  say(fileNotes, "");
  clearFeedback();
  offerGames(lab);
}

/** @param {Promise<import("./uploads.js").Uploads>} reading */
async function open(reading) {
  try {
    const uploads = await reading;
    const names = Object.keys(uploads).map((path) => path.split("/").at(-1));
    const meant = [work.lab, ...labs].find((lab) => lab.files.some((file) => names.includes(file)));
    if (meant && meant !== work.lab) chooseLab(meant.name);
    const opening = ask(work.lab, { task: "open" }, uploads);
    const [into, { texts, notes }] = [work, /** @type {{texts: Texts, notes: string[]}} */ (await opening)];
    if (into !== work) return;
    say(fileNotes, notes.join("\n"));
    work.add(texts);
  } catch (error) {
    if (!(error instanceof Stopped)) say(fileNotes, sentence(error));
  }
  dispatchEvent(new Event("opened"));
}

/** @param {KeyboardEvent} event */
function checkOnKey(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) checking.requestSubmit();
}

async function start() {
  element("status", HTMLElement).textContent = "Fetching Python, for this visit and later ones…";
  if (!(await isolate())) return;
  labs = await (await fetch("labs.json")).json();
  offer(
    labChoices,
    labs.map((lab) => [lab.name, lab.title]),
    "",
  );
  const linked = () => decodeURIComponent(location.hash.slice(1));
  chooseLab(linked() || recall("lab"));
  addEventListener("hashchange", () => chooseLab(linked()));
  onChoice(labChoices, chooseLab);
  // Firefox keeps the chosen button over a reload.
  showView("feedback");
  onChoice(element("views", HTMLElement), showView);
  connectEditor(() => work);
  connectGames(() => work);
  connectUploads(open);
  addEventListener("keydown", checkOnKey);
  checking.addEventListener("submit", (event) => {
    event.preventDefault();
    check(work, seed.valueAsNumber);
  });
  element("desk", HTMLElement).inert = false;
  await warmUp();
}

start().catch((error) => say(trouble, sentence(error)));
