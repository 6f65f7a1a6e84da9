// Finds the parts of the page, and speaks to the marker.

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * A part that the templates always have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @param {ParentNode} form
 * @param {string} name
 */
export const field = (form, name) => /** @type {HTMLInputElement} */ (one(`[name=${name}]`, form));

/**
 * @param {string} tag
 * @param {string} textContent
 */
export const make = (tag, textContent, className = "") =>
  Object.assign(document.createElement(tag), { textContent, className });

/** A question may lie over a form, and it comes later in the page. */
export const topDialog = () => /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));

export function closeDialogs() {
  for (let dialog = topDialog(); dialog; dialog = topDialog()) dialog.close();
}

/** @param {string} name */
export function openDialog(name, subject = "") {
  const dialog = /** @type {HTMLDialogElement} */ (one(`#${name}-dialog`));
  dialog.querySelector("form")?.reset();
  one(".subject", dialog).textContent = subject;
  for (const part of all(".said, .suggestions", dialog)) part.replaceChildren();
  dialog.showModal();
  return dialog;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/**
 * A problem stays until the next action, and so does work in progress, which ends in an ellipsis.
 * @param {string} text
 */
export function say(text, isProblem = false) {
  const status = topDialog()?.querySelector(".said") ?? one("#status");
  status.textContent = text;
  status.classList.toggle("problem", isProblem);
  clearTimeout(fading);
  if (!isProblem && !text.endsWith("…")) fading = setTimeout(() => status.replaceChildren(), 2000 + text.length * 150);
}
