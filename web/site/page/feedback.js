// Checks a student's work, and shows the same page that the command line writes.

import { element, say, sentence, showView } from "./dom.js";
import { ask, Stopped, stop } from "./engine.js";
import { replay } from "./play.js";

/** @import { Work } from "./editor.js" */
/** @import { Grade } from "./types.js" */

const panel = element("feedback", HTMLElement);
const report = element("report", HTMLIFrameElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const note = element("feedback-note", HTMLElement);
const stopButton = element("stop", HTMLElement);
stopButton.addEventListener("click", stop);

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  panel.ariaBusy = `${isBusy}`;
  progress.hidden = stopButton.hidden = !isBusy;
  progress.removeAttribute("value");
  status.textContent = isBusy ? "Starting Python…" : "";
}

/** @param {boolean} hasReport */
function showReport(hasReport) {
  report.hidden = !hasReport;
  element("welcome", HTMLElement).hidden = hasReport;
}

export function clearFeedback() {
  showReport(false);
  say(note, "");
  status.textContent = "";
}

/**
 * @param {Work} work
 * @param {number} seed
 */
export async function check(work, seed) {
  if (panel.ariaBusy === "true") return;
  showView("feedback");
  element("results", HTMLElement).scrollIntoView({ behavior: "smooth" });
  const texts = work.texts();
  say(note, "");
  setBusy(true);
  try {
    if (!Object.keys(texts).length) {
      throw new Error(`There is nothing to check yet. Paste ${work.lab.files[0]} into the editor, or open it.`);
    }
    const checking = ask(work.lab, { task: "check", seed }, texts, (news) => {
      if (news.kind !== "progress") return;
      Object.assign(progress, { max: news.total, value: news.done });
      status.textContent = `Checked ${news.done} of ${news.total} cases…`;
    });
    const { page, grade } = /** @type {{page: string, grade: Grade}} */ (await checking);
    await new Promise((onload) => Object.assign(report, { onload, srcdoc: page }));
    setBusy(false);
    present(work, grade);
  } catch (error) {
    setBusy(false);
    if (!(error instanceof Stopped)) say(note, sentence(error));
    dispatchEvent(new Event("checked"));
  }
}

/**
 * @param {Work} work
 * @param {Grade} grade
 */
function present(work, grade) {
  showReport(true);
  const unjudged = grade.cases.find((it) => it.verdict === "error");
  say(note, unjudged ? sentence(unjudged.message) : "");
  status.textContent = unjudged ? "Not judged" : `Scored ${grade.score} of ${grade.max_score}`;
  for (const finding of report.contentDocument?.querySelectorAll(".finding[id]") ?? []) {
    const result = grade.cases.find((it) => `case-${it.id}` === finding.id);
    const place = result?.location;
    const buttons = document.createElement("p");
    /** @type {(textContent: string, onclick: () => void) => void} */
    const add = (textContent, onclick) => {
      buttons.append(
        Object.assign(document.createElement("button"), { className: "plain", textContent, onclick }),
        " ",
      );
    };
    if (result?.transcript) add("Replay this game", () => replay(work, grade, result));
    if (place) add(`Go to line ${place.line}`, () => work.goTo(place));
    if (buttons.hasChildNodes()) finding.firstElementChild?.after(buttons);
  }
  // A framed page with no address of its own would take these links for links to the site.
  for (const link of report.contentDocument?.querySelectorAll("a[href^='#']") ?? []) {
    link.setAttribute("href", `about:srcdoc${link.getAttribute("href")}`);
  }
  dispatchEvent(new CustomEvent("checked", { detail: grade }));
}
