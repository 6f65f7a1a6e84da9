// Several courses' sites may share a host, so each keeps its things under its own path.

const PREFIX = `grader:${new URL(".", location.href).pathname}:`;

/** @param {string} key */
export const recall = (key) => localStorage.getItem(PREFIX + key);

/**
 * Says whether there was room.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
