// The text box, with its history and completion, and the row of buttons above it.

import { button, byId } from "./dom.js";

const COMPLETIONS_SHOWN = 6;
const TYPING_PAUSE_MS = 40;

/**
 * @typedef {object} PromptActions
 * @property {(line: string) => void} send
 * @property {(typed: string) => Promise<[number, string[]]>} complete
 * @property {() => string[]} history
 * @property {(pages: number) => void} turn
 */

export class Prompt {
  #box = /** @type {HTMLInputElement} */ (byId("line"));
  #row = byId("offers");
  #actions;
  /** @type {HTMLElement[]} What the row holds while there is nothing to complete. */
  #offers = [];
  /** @type {string[]} Whole lines. */
  #completions = [];
  #linesBack = 0;
  #draft = "";
  #timer = 0;

  /** @param {PromptActions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#box.addEventListener("keydown", (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
      // Safari has ended a composition by the time it reports the key that ended it.
      const isComposing = event.isComposing || event.keyCode === 229;
      if (isPlain && !isComposing && this.#press(event.key)) event.preventDefault();
    });
    this.#box.addEventListener("input", () => this.#edited());
    byId("send").addEventListener("click", (event) => {
      this.#press("Enter");
      this.focusAfter(event);
    });
    // Pressing a button must not put a phone's keyboard away.
    byId("dock").addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    // Whoever starts typing means to type here.
    addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey) this.#box.focus();
    });
  }

  /** @param {HTMLElement[]} offers */
  offer(offers) {
    this.#offers = offers;
    this.#drawRow();
  }

  clear() {
    this.#box.value = "";
    this.#linesBack = 0;
    this.#setCompletions([]);
  }

  /** @param {string} text */
  begin(text) {
    this.#box.value = text;
    this.#box.focus();
    this.#edited();
  }

  /**
   * Returns to the text box, unless that would raise a keyboard which the player had put away.
   * @param {MouseEvent} [click]
   */
  focusAfter(click) {
    if (click?.detail === 0 || !matchMedia("(pointer: coarse)").matches) this.#box.focus();
  }

  /**
   * Whether the key had a use.
   * @param {string} key
   */
  #press(key) {
    const box = this.#box;
    if (key === "Enter") {
      const line = box.value.trim();
      this.clear();
      if (line) this.#actions.send(line);
    } else if (key === "ArrowUp" || key === "ArrowDown") this.#recall(key === "ArrowUp" ? 1 : -1);
    else if (key === "PageUp" || key === "PageDown") this.#actions.turn(key === "PageUp" ? -1 : 1);
    else if (key === "Escape" && this.#completions.length) this.#setCompletions([]);
    else if (key === "Tab" && this.#completions.length) this.#accept(this.#completions[0]);
    else return false;
    return true;
  }

  /** @param {number} step */
  #recall(step) {
    const history = this.#actions.history();
    if (!this.#linesBack) this.#draft = this.#box.value;
    this.#linesBack = Math.max(0, Math.min(history.length, this.#linesBack + step));
    this.#box.value = this.#linesBack ? history[history.length - this.#linesBack] : this.#draft;
    this.#setCompletions([]);
  }

  /** @param {string} line */
  #accept(line) {
    byId("announcer").textContent = line;
    this.#setCompletions([]);
    this.begin(`${line} `);
  }

  #edited() {
    const typed = this.#box.value;
    this.#linesBack = 0;
    clearTimeout(this.#timer);
    const fitting = this.#completions.filter((line) => line.startsWith(typed) && line !== typed);
    if (!typed.trim()) return this.#setCompletions([]);
    if (fitting.length < this.#completions.length) this.#setCompletions(fitting);
    this.#timer = setTimeout(async () => {
      const [size, endings] = await this.#actions.complete(typed);
      if (this.#box.value !== typed) return;
      const start = [...typed].slice(0, size ? -size : undefined).join("");
      const lines = endings.map((ending) => start + ending).filter((line) => line !== typed);
      this.#setCompletions(lines.slice(0, COMPLETIONS_SHOWN), start);
    }, TYPING_PAUSE_MS);
  }

  /** What all the completions start with, which their buttons leave out. */
  #start = "";

  /** @param {string[]} lines */
  #setCompletions(lines, start = this.#start) {
    const isSame = !lines.length && !this.#completions.length;
    this.#completions = lines;
    this.#start = start;
    if (!isSame) this.#drawRow();
  }

  #drawRow() {
    const completions = this.#completions.map((line) =>
      button("completion", () => this.#accept(line), line.slice(this.#start.length)),
    );
    const hadFocus = this.#row.contains(document.activeElement);
    this.#row.replaceChildren(...(completions.length ? completions : this.#offers));
    this.#row.scrollLeft = 0;
    if (hadFocus) this.focusAfter();
  }
}
