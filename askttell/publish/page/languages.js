// Which of its languages the page is shown in, and the words that are always on it.

import { data, edition, useEdition, word } from "./data.js";
import { button, byId } from "./dom.js";
import { readGame, readSetting, writeSetting } from "./store.js";

/** By the address; or else the player's choice, their kept game or their browser's settings. */
export function chooseLanguage() {
  if (data.editions.length < 2) return;
  const inAddress = new URLSearchParams(location.search).get("language");
  const wishes = [inAddress, readSetting("language"), readGame()?.language, ...navigator.languages];
  useEdition(wishes.map((wish) => nearestCode(wish ?? "")).find(Boolean) ?? edition.code);
}

/**
 * The very language; or else one that the wish begins with, as `de-AT` does `de`; or another region's.
 * @param {string} wish
 */
function nearestCode(wish) {
  const parts = wish.trim().toLowerCase().split(/[-_]/);
  const codes = data.editions.map((each) => each.code);
  const shortened = parts.map((_, at) => parts.slice(0, parts.length - at).join("_"));
  const found = shortened.map((each) => codes.find((code) => code.toLowerCase() === each));
  return found.find(Boolean) ?? codes.find((code) => code.split("_")[0] === parts[0]);
}

/**
 * As its own speakers call it.
 * @param {string} code
 */
export function nameOfLanguage(code) {
  const tag = code.replaceAll("_", "-");
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}

/** @param {(code: string, event: MouseEvent) => void} pick */
export function languageButtons(pick) {
  return data.editions.map(({ code, tag }) => {
    const choose = (/** @type {MouseEvent} */ event) => {
      remember(code);
      pick(code, event);
    };
    const element = Object.assign(button("choice", choose, nameOfLanguage(code)), { lang: tag });
    if (code === edition.code) element.setAttribute("aria-current", "true");
    return element;
  });
}

/** @param {string} code */
function remember(code) {
  writeSetting("language", code);
  // The address would otherwise undo the choice at the next reload.
  const address = new URL(location.href);
  if (!address.searchParams.has("language")) return;
  address.searchParams.set("language", code);
  try {
    history.replaceState(null, "", address);
  } catch {} // A sandboxed frame may forbid it.
}

export function showWords() {
  /** @param {string} selector */
  const all = (selector) =>
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  Object.assign(document.documentElement, { lang: edition.tag, dir: edition.direction });
  for (const each of all("title, #title, #running-head .title")) each.textContent = edition.title;
  for (const each of all(".byline")) each.textContent = edition.byline;
  for (const each of all("noscript")) each.remove();
  for (const each of all("[data-word]")) each.textContent = word(`${each.dataset.word}`);
  for (const each of all("[data-label]")) label(each, word(`${each.dataset.label}`));
  byId("line").setAttribute("placeholder", word("placeholder"));
  if (data.editions.length < 2) return;
  byId("language-name").textContent = nameOfLanguage(edition.code);
  label(byId("open-languages"), `${word("language")}: ${nameOfLanguage(edition.code)}`);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function label(element, text) {
  element.setAttribute("aria-label", text);
  if (element instanceof HTMLButtonElement) element.title = text;
}
