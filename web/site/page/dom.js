/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Shows the text, or hides the place if there is none.
 * @param {HTMLElement} place
 * @param {string} text
 */
export function say(place, text) {
  place.textContent = text;
  place.hidden = !text;
}

/**
 * The engine's errors are written to follow a colon.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : `${error}`;
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/**
 * Fills a group with radio buttons, which the arrow keys move among.
 * @param {HTMLElement} group
 * @param {[value: string, title: string][]} choices
 * @param {string} chosen
 */
export function offer(group, choices, chosen) {
  const labels = choices.map(([value, title]) => {
    const label = document.createElement("label");
    const radio = { type: "radio", name: group.id, value, checked: value === chosen };
    label.append(
      Object.assign(document.createElement("input"), radio),
      Object.assign(document.createElement("span"), { textContent: title }),
    );
    return label;
  });
  group.replaceChildren(...group.querySelectorAll("legend"), ...labels);
}

/**
 * @param {HTMLElement} group
 * @param {(value: string) => void} choose
 */
export function onChoice(group, choose) {
  group.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) choose(target.value);
  });
}

/** @param {string} view */
export function showView(view) {
  for (const radio of element("views", HTMLElement).querySelectorAll("input")) {
    radio.checked = radio.value === view;
    element(radio.value, HTMLElement).hidden = !radio.checked;
  }
}
