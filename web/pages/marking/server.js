// Sends requests, and puts the server's questions to the marker.
import { closeDialogs, make, one, openDialog } from "./dom.js";

const STOPPED = "The server has stopped. Run `grader review --web` again, and open its new address.";
const NEEDS_AGREEMENT = 428;

/** The change would reach a colleague's decisions, and has not been made. */
export class Question extends Error {
  /** @param {{heading: string, lines: string[], entries: object[]}} asked */
  constructor(asked) {
    super("Nothing has been changed yet.");
    this.asked = asked;
  }
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body, keepalive = false) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...(body && post), keepalive }).catch(() => Promise.reject(new Error(STOPPED)));
  if (response.status === NEEDS_AGREEMENT) throw new Question(await response.json());
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {() => Promise<void>} */
let onAgreement = async () => {};

/**
 * @param {Question} question
 * @param {(agreed: object[]) => Promise<void>} goAhead
 */
export function ask({ asked }, goAhead) {
  const dialog = openDialog("question", asked.heading);
  one("ul", dialog).replaceChildren(...asked.lines.map((line) => make("li", line)));
  // A key that was meant for something else must not say yes.
  one("[data-closes]", dialog).focus();
  onAgreement = () => goAhead(asked.entries);
}

export function agree() {
  closeDialogs();
  return onAgreement();
}
