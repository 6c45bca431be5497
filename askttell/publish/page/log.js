// Sets the conversation in type.

import { edition, word } from "./data.js";
import { button, byId, make, voiced, withKeys } from "./dom.js";

/**
 * @typedef {object} LogActions
 * @property {(offer: Offer, event: MouseEvent) => void} pick
 * @property {() => void} correct
 */

export class Log {
  #element = byId("log");
  #pages = byId("pages");
  #actions;
  /** Whether the reader is at the foot of the page, and so wants to stay there. */
  #follows = false;

  /** @param {LogActions} actions */
  constructor(actions) {
    this.#actions = actions;
    const pages = this.#pages;
    let height = pages.clientHeight;
    pages.addEventListener("scroll", () => {
      if (height === pages.clientHeight) this.#notePosition();
    });
    // A phone's keyboard, or a further row of buttons, must not hide the last reply.
    new ResizeObserver(() => {
      height = pages.clientHeight;
      if (this.#follows) this.#reveal(this.#element.lastElementChild);
    }).observe(pages);
  }

  /** Whether any line awaits its reply. */
  get isWaiting() {
    return this.#element.querySelector(".waiting") !== null;
  }

  /**
   * Replaces everything but the lines that await a reply.
   * @param {Entry[]} entries
   */
  show(entries) {
    const waiting = this.#element.querySelectorAll(".waiting");
    const sections = entries.map((entry) => this.#section(entry));
    for (const section of sections.slice(0, -1)) retire(section, ".choice");
    for (const section of sections) retire(section, ".guess button");
    this.#element.replaceChildren(...sections, ...waiting);
    if (entries.length > 1) this.#reveal(this.#element.lastElementChild);
  }

  /**
   * Shows a line at once, ahead of its reply.
   * @param {string} typed
   * @param {boolean} isStarting
   */
  ask(typed, isStarting) {
    retire(this.#element, ".choice, .guess button");
    const section = this.#section({ typed });
    section.classList.add("waiting");
    if (isStarting) section.dataset.waiting = word("starting");
    this.#element.append(section);
    this.#reveal(section);
    return section;
  }

  /**
   * @param {HTMLElement} section What `ask` gave.
   * @param {Entry} entry
   */
  answer(section, entry) {
    section.classList.remove("waiting");
    section.append(...this.#reply(entry));
    if (section.nextElementSibling) retire(section, ".choice, .guess button");
    this.#reveal(section);
  }

  /**
   * Says something that is not kept with the game.
   * @param {string} text
   */
  remark(text) {
    const section = this.#section({ notes: [text] });
    this.#element.insertBefore(section, this.#element.querySelector(".waiting"));
    if (this.#follows) this.#reveal(section.previousElementSibling);
  }

  /** @param {number} pages */
  turn(pages) {
    this.#pages.scrollBy(0, 0.85 * pages * this.#pages.clientHeight);
  }

  /**
   * Scrolls to the foot, or only as far as the section's start if it is longer than the window.
   * @param {Element | null} section
   */
  #reveal(section) {
    const pages = this.#pages;
    const top = (section?.getBoundingClientRect().top ?? 0) - pages.getBoundingClientRect().top;
    pages.scrollTop += top - 8;
    this.#notePosition();
  }

  #notePosition() {
    const { scrollTop, scrollHeight, clientHeight } = this.#pages;
    this.#follows =
      this.#element.children.length > 1 && scrollHeight - scrollTop < clientHeight + 40;
  }

  /** @param {Entry} entry */
  #section(entry) {
    const you = make("span", "unseen", `${word("you")} `);
    const typed =
      entry.typed !== undefined && make("p", "typed", you, make("bdi", "", entry.typed));
    const section = make("div", "exchange", typed, ...this.#reply(entry));
    if (entry.language && entry.language !== edition.code) {
      section.lang = entry.language.replaceAll("_", "-");
      you.lang = edition.tag;
      retire(section, "button");
    }
    return section;
  }

  /** @param {Entry} entry */
  #reply({ turn, notes = [], ends }) {
    const faults = turn?.problems.filter((problem) => problem.severity === "error") ?? [];
    return [
      ...(turn?.understood ? [this.#guess(turn.understood)] : []),
      ...(turn ? this.#lines(turn) : []),
      ...[...faults.map((fault) => fault.message), ...notes].map((text) =>
        make("p", "note remark", ...withKeys(text)),
      ),
      ...(ends && edition.theEnd ? [make("p", "the-end", edition.theEnd)] : []),
    ];
  }

  /** @param {string} line */
  #guess(line) {
    const hint = make("span", "correct", " ", make("span", "", word("correct")));
    return make("p", "guess", button("", this.#actions.correct, word("guess", { line }), hint));
  }

  /** @param {Turn} turn */
  #lines({ lines, verb, choices = [] }) {
    const numbered = choices.map((text, at) => `${at + 1}. ${text}`);
    const isListing = verb === "topics" || verb === "help";
    const told = lines.filter((line) => !numbered.includes(line.text.trim()));
    const shown = told.map((line, at) => {
      if (!isListing || !line.text.startsWith("  ")) return paragraph(line, told[at - 1]);
      const text = line.text.trim();
      return this.#offer("suggestion", text, { label: text, line: text });
    });
    const buttons = choices.map((label, at) =>
      this.#offer("choice", numbered[at], { label, line: String(at + 1) }),
    );
    return [...shown, ...buttons];
  }

  /**
   * @param {string} kind
   * @param {string} text
   * @param {Offer} offer
   */
  #offer(kind, text, offer) {
    const choose = button(kind, (event) => this.#actions.pick(offer, event), text);
    return make("p", `listed-${kind}`, choose);
  }
}

/**
 * @param {Line} line
 * @param {Line | undefined} before
 */
function paragraph({ kind, name, speaker, text }, before) {
  if (kind === "heading") return make("h2", "", text);
  if (kind === "note") return make("p", "note", ...withKeys(text));
  if (name === null) return make("p", "narration", text);
  const carriesOn = before?.speaker === speaker && before.name === name;
  const label = make("b", carriesOn ? "unseen" : "name", `${name}: `);
  return voiced(make("p", carriesOn ? "speech continued" : "speech", label, text), speaker);
}

/**
 * Disables buttons whose moment has passed.
 * @param {Element} within
 * @param {string} selector
 */
function retire(within, selector) {
  for (const each of within.querySelectorAll(selector)) each.toggleAttribute("disabled", true);
}
