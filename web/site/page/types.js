// What the engine sends. `crates/browser/src` has the same types.

/**
 * @typedef {object} Lab
 * @property {string} id A built-in lab's name, or the path of a pack.
 * @property {string} name
 * @property {string} title
 * @property {string[]} files
 * @property {number} seed
 * @property {number | null} last_seed
 * @property {string[]} arguments
 * @property {boolean} has_reference
 * @property {boolean} is_packed
 */

/**
 * @typedef {object} Case
 * @property {string} id
 * @property {string} name
 * @property {"pass" | "fail" | "review" | "skipped" | "error"} verdict
 * @property {string} message
 * @property {unknown[]} [transcript]
 * @property {{file: string, line: number}} [location]
 */

/** @typedef {{seed: number, score: number | null, max_score: number, cases: Case[]}} Grade */
/** @typedef {Record<string, string>} Texts Each file's text, by its name. */
/** @typedef {"own" | "reference"} Side */

/**
 * @typedef {{kind: "progress", done: number, total: number}
 *   | {kind: "printed" | "typed" | "ended", side: Side, text: string}
 *   | {kind: "note", text: string}
 *   | {kind: "wants_a_line", memory: SharedArrayBuffer}} News
 */

export {};
