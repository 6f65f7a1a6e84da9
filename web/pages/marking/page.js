// Puts one student after another on the screen.
import { keepPlace, startAtTheTop } from "./cursor.js";
import { one, say } from "./dom.js";
import { request } from "./server.js";

/**
 * @typedef {object} Facts Who is on the screen, and the state that a ruling made here is made against.
 * @property {string} student
 * @property {string} alias
 * @property {string} submission
 * @property {string | null} cases
 * @property {number} to_review
 */

/** @returns {Facts} */
export const facts = () => JSON.parse(one("main").dataset.facts ?? "");

/** A cookie outlives a restart on another port, and the browser's other storage does not. */
export const marker = () => decodeURIComponent(document.cookie.match(/(?:^|; )grader_marker=([^;]*)/)?.[1] ?? "");

const isAnonymous = () => new URLSearchParams(location.search).get("anonymous") === "true";

/**
 * @param {object} [wish]
 * @param {"next" | "previous" | "unmarked"} [wish.go]
 * @param {string | null} [wish.student] Where to start from. With `null`, it is the first who is not yet marked.
 * @param {string} [wish.take] A section.
 * @param {boolean} [wish.anonymous]
 */
export async function show({ go, take, student = facts().student, anonymous = isAnonymous() } = {}) {
  if (take !== undefined) history.replaceState(null, "", location.search);
  // The class page puts its sorted and filtered list after the `#`.
  const chosen = location.hash.slice(1).split(",").filter(Boolean).map(decodeURIComponent);
  const reply = await request("mark", { marker: marker() || null, student, go, take, chosen, anonymous });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const before = facts().student;
  const restore = keepPlace();
  one("main").replaceWith(one("main", page));
  if (facts().student === before) restore();
  else startAtTheTop();

  const query = new URLSearchParams(
    anonymous ? { student: facts().alias, anonymous: "true" } : { student: facts().student },
  );
  history.replaceState(null, "", `?${query}${location.hash}`);
  const { notice } = one("main").dataset;
  if (notice) say(notice);
}

export const toggleNames = () => show({ anonymous: !isAnonymous() });
