// A student's files for one lab: the editor, its tabs, and the copy that outlives a reload.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { element, offer, onChoice, say } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @import { Lab, Texts } from "./types.js" */

const tabs = element("files", HTMLElement);
const removeButton = element("remove", HTMLElement);
export const fileNotes = element("file-notes", HTMLElement);
const view = new EditorView({ parent: element("editor", HTMLElement) });

export class Work {
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #shown = "";

  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
    this.key = `work:${lab.name}`;
    /** @type {Texts} */
    const kept = JSON.parse(recall(this.key) ?? "{}");
    for (const name of [...lab.files, ...Object.keys(kept)]) {
      this.#states.set(name, this.#newState(name, kept[name] ?? ""));
    }
    this.#list(lab.files[0]);
  }

  /** The files that have something in them. */
  texts() {
    const texts = [...this.#states].map(([name, state]) => [name, state.doc.toString()]);
    return /** @type {Texts} */ (Object.fromEntries(texts.filter(([, text]) => text.trim())));
  }

  /**
   * Replacing a file is an edit like any other, so Ctrl-Z takes it back.
   * @param {Texts} texts
   */
  add(texts) {
    for (const [name, insert] of Object.entries(texts)) {
      const state = this.#states.get(name) ?? this.#newState(name, "");
      this.#states.set(name, state.update({ changes: { from: 0, to: state.doc.length, insert } }).state);
    }
    this.#list([...this.#states.keys()].find((name) => name in texts) ?? this.#shown);
    this.#keep();
  }

  /** @param {string} name */
  show(name) {
    this.#shown = name;
    view.setState(this.#states.get(name) ?? view.state);
    removeButton.hidden = this.lab.files.includes(name);
  }

  /** @param {{file: string, line: number}} place */
  goTo({ file, line }) {
    if (!this.#states.has(file)) return;
    this.#list(file);
    const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    view.focus();
  }

  removeShown() {
    if (!confirm(`Remove ${this.#shown} from this page?`)) return;
    this.#states.delete(this.#shown);
    this.#list(this.lab.files[0]);
    this.#keep();
  }

  downloadShown() {
    const href = URL.createObjectURL(new Blob([view.state.doc.toString()]));
    Object.assign(document.createElement("a"), { href, download: this.#shown }).click();
    URL.revokeObjectURL(href);
  }

  /** @param {string} shown */
  #list(shown) {
    offer(
      tabs,
      [...this.#states.keys()].map((name) => [name, name]),
      shown,
    );
    this.show(shown);
  }

  #keep() {
    if (!remember(this.key, JSON.stringify(this.texts()))) {
      say(fileNotes, "This browser will not keep these files. Download your work before you leave.");
    }
  }

  /**
   * @param {string} name
   * @param {string} doc
   */
  #newState(name, doc) {
    const extensions = [
      lineNumbers(),
      history(),
      highlightActiveLine(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      name.endsWith(".py") ? [pythonLanguage, syntaxHighlighting(classHighlighter)] : [],
      placeholder(`Paste ${name} here, or drop your files on this page.`),
      // The page checks on this key, so the editor must not add a line for it.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": name }),
      EditorView.updateListener.of((update) => {
        this.#states.set(name, update.state);
        if (update.docChanged) this.#keep();
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** @param {() => Work} work */
export function connectEditor(work) {
  onChoice(tabs, (name) => work().show(name));
  removeButton.addEventListener("click", () => work().removeShown());
  element("save", HTMLElement).addEventListener("click", () => work().downloadShown());
}
