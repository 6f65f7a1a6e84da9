// Offers texts under a field. A `datalist` would do, but a field of several lines cannot have one.
import { all, make, one } from "./dom.js";

const MOST_OFFERED = 5;

/** @param {HTMLElement} field */
const boxOf = (field) => one(".suggestions", field.closest("form") ?? document);

/**
 * @param {HTMLInputElement} field
 * @param {string[]} texts
 */
export function suggest(field, texts) {
  const offer = (/** @type {string} */ text) => {
    const item = make("li", text);
    item.addEventListener("click", () => take(field, item));
    return item;
  };
  boxOf(field).replaceChildren(...texts.slice(0, MOST_OFFERED).map(offer));
}

/**
 * Returns whether there was anything to take.
 * @param {HTMLInputElement} field
 */
export function takeNext(field) {
  const items = all("li", boxOf(field));
  const next = items[(items.findIndex((item) => item.matches(".taken")) + 1) % items.length];
  if (next) take(field, next);
  return Boolean(next);
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLElement} item
 */
function take(field, item) {
  for (const other of all("li", boxOf(field))) other.classList.toggle("taken", other === item);
  field.value = item.textContent;
  field.focus();
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
