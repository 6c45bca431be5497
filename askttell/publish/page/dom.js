// Makes elements. Text only ever becomes a text node, so no story or player can write markup.

import { data } from "./data.js";

/** Far apart, and clear of the red in which the player speaks. */
const HUES = [250, 140, 320, 80, 195, 355, 285];

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {...Child} children
 */
export function button(className, onClick, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * The game's own words, which quote what to type in backticks.
 * @param {string} text
 */
export function withKeys(text) {
  return text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? make("kbd", "", part) : part));
}

/**
 * Gives an element a speaker's hue, the same in every game of this story.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {string | null} speaker
 */
export function voiced(element, speaker) {
  element.dataset.speaker = speaker ?? "";
  const place = Math.max(0, data.cast.indexOf(speaker ?? ""));
  const hue = HUES[place % HUES.length] + 23 * Math.floor(place / HUES.length);
  element.style.setProperty("--hue", String(hue % 360));
  return element;
}

/** Settles when the browser has read more of the page, or all of it. */
function moreOfThePage() {
  return new Promise((done) => {
    const settle = () => {
      observer.disconnect();
      document.removeEventListener("readystatechange", settle);
      done(null);
    };
    const observer = new MutationObserver(settle);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", settle);
  });
}

/**
 * An asset, still packed, as soon as the browser has read to the end of it.
 * @param {string} name
 */
export async function embeddedAsset(name) {
  const find = () => document.querySelector(`[data-asset="${name}"]`);
  while (!find()?.nextSibling && document.readyState === "loading") await moreOfThePage();
  return find()?.textContent ?? "";
}
