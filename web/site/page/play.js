// Games in the page's terminals. Lines are typed in an ordinary field, which a phone's keyboard
// can edit and which serves both terminals at once.

import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { element, sentence, showView } from "./dom.js";
import { ask, Stopped, type } from "./engine.js";

/** @import { Work } from "./editor.js" */
/** @import { Case, Grade, Lab, News, Side } from "./types.js" */

const END_OF_INPUT = "⟨Ctrl-D⟩";
const SEEDS_TO_DRAW_FROM = 1_000_000;
const PLAIN = "\x1b[0m";
const STYLES = { typed: "\x1b[1;96m", ended: "\n\x1b[0;93m" };

const note = element("play-note", HTMLElement);
const form = element("typing", HTMLFormElement);
const line = element("line", HTMLInputElement);
const argumentsField = element("arguments", HTMLInputElement);
const buttons = [...element("play", HTMLElement).querySelectorAll("button")].filter((it) => it.dataset.game);

class Screen {
  /** @param {Side} side */
  constructor(side) {
    this.figure = element(side, HTMLElement);
    this.terminal = new Terminal({
      convertEol: true,
      disableStdin: true,
      cursorInactiveStyle: "bar",
      fontFamily: getComputedStyle(document.body).getPropertyValue("--mono"),
      fontSize: innerWidth < 500 ? 12 : 13,
      screenReaderMode: true,
      theme: { background: "#12151f", foreground: "#dfe3f0" },
    });
    // The terminal takes no keys, so Tab must pass through it.
    this.terminal.attachCustomKeyEventHandler(() => false);
    this.fitter = new FitAddon();
    this.terminal.loadAddon(this.fitter);
    this.place = /** @type {HTMLElement} */ (this.figure.lastElementChild);
    new ResizeObserver(() => this.figure.offsetParent && this.fit()).observe(this.place);
    this.figure.addEventListener("click", () => this.terminal.hasSelection() || line.focus());
  }

  begin() {
    if (!this.terminal.element) this.terminal.open(this.place);
    this.terminal.reset();
    this.fit();
  }

  fit() {
    this.fitter.fit();
    this.write("");
  }

  /** @param {string} text */
  write(text) {
    this.terminal.write(text, () => requestAnimationFrame(() => this.terminal.scrollToBottom()));
  }
}

const screens = { own: new Screen("own"), reference: new Screen("reference") };
/** @type {string[]} Lines that were typed before the program asked for them. */
let typedAhead = [];
let isWaiting = false;
let gamesBegun = 0;

function sendIfWaiting() {
  const next = isWaiting ? typedAhead.shift() : undefined;
  if (next === undefined) return;
  isWaiting = false;
  type(next);
}

/** @param {News} news */
function hear(news) {
  if (news.kind === "wants_a_line") {
    isWaiting = true;
    sendIfWaiting();
  } else if (news.kind === "note") {
    note.append(news.text, " ");
  } else if (news.kind !== "progress") {
    screens[news.side].write(news.kind === "printed" ? news.text : `${STYLES[news.kind]}${news.text}${PLAIN}\n`);
  }
}

/**
 * @param {string} game
 * @param {Side[]} sides
 */
function arrange(game, sides) {
  for (const button of buttons) button.ariaCurrent = `${button.dataset.game === game}`;
  for (const [side, { figure }] of Object.entries(screens)) figure.hidden = !sides.some((it) => it === side);
  form.hidden = game === "replay" || !sides.length;
  for (const side of sides) screens[side].begin();
  typedAhead = [];
  isWaiting = false;
}

/**
 * @param {Work} work
 * @param {{game: string, seed: number, case?: string, passed?: string[]}} choice
 * @param {Side[]} sides
 */
async function begin(work, choice, sides) {
  const mine = ++gamesBegun;
  showView("play");
  arrange(choice.game, sides);
  line.focus();
  const words = argumentsField.value.split(/\s+/).filter(Boolean);
  try {
    await ask(work.lab, { task: "play", arguments: words, ...choice }, work.texts(), hear);
    if (choice.game !== "replay") note.textContent = "The game is over. Choose one above to play again.";
  } catch (error) {
    if (mine !== gamesBegun) return;
    note.textContent =
      error instanceof Stopped ? "The game was left. Choose one above to play again." : sentence(error);
  }
  const wasTyping = document.activeElement === line;
  form.hidden = true;
  if (wasTyping) buttons.find((button) => button.ariaCurrent === "true")?.focus();
}

/**
 * Plays the game of a case again, on the code as it stands.
 * @param {Work} work
 * @param {Grade} grade
 * @param {Case} result
 */
export function replay(work, grade, result) {
  const passed = grade.cases.filter((it) => ["pass", "review"].includes(it.verdict)).map((it) => it.id);
  note.textContent = `From the last check. ${result.message.replaceAll(/`([^`]*)`/g, "“$1”")}`;
  const choice = { game: "replay", seed: grade.seed, case: result.id, passed };
  begin(work, choice, work.lab.has_reference ? ["own", "reference"] : ["own"]);
}

/** @param {Lab} lab */
export function offerGames(lab) {
  gamesBegun += 1;
  arrange("", []);
  for (const button of buttons) button.hidden = !lab.has_reference && button.dataset.game !== "own";
  argumentsField.value = lab.arguments.join(" ");
  element("arguments-field", HTMLElement).hidden = !lab.arguments.length;
  note.textContent = lab.has_reference
    ? "The reference game shows how the lab should behave. Side by side, each line that you type goes to both games."
    : "Run the code in the editor, and type its input yourself.";
}

/** @param {() => Work} work */
export function connectGames(work) {
  for (const button of buttons) {
    const game = button.dataset.game ?? "";
    button.addEventListener("click", () => {
      const seed = 1 + Math.floor(Math.random() * (work().lab.last_seed ?? SEEDS_TO_DRAW_FROM));
      note.textContent = "";
      begin(work(), { game, seed }, game === "both" ? ["own", "reference"] : [game === "own" ? "own" : "reference"]);
    });
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    typedAhead.push(line.value);
    line.value = "";
    sendIfWaiting();
  });
  line.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey && event.key === "d")) return;
    event.preventDefault();
    typedAhead.push(END_OF_INPUT);
    sendIfWaiting();
  });
}
