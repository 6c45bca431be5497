// Keeps games in localStorage, which every page from a disk or from one host shares.

import { data, word } from "./data.js";

const ENTRIES_KEPT = 300;
const ENTRIES_KEPT_WHEN_TIGHT = 5;
const SAVE = "save ";
const ASIDE = "set aside";

const prefixes = data.keys.map((key) => `askttell ${JSON.stringify(key)} `);
export const GAME_KEY = `${prefixes[0]}game`;

/** @type {Map<string, string>} Saves that storage refused, kept until the page is closed. */
const unstored = new Map();

/** @typedef {"storage_blocked" | "storage_full" | "storage_tight" | null} Trouble */

/**
 * In a sandboxed frame even reading `localStorage` throws.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {Trouble}
 */
function put(name, value) {
  try {
    localStorage.setItem(prefixes[0] + name, value);
    return null;
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull ? "storage_full" : "storage_blocked";
  }
}

/** @param {string} name */
function get(name) {
  const values = prefixes.map((prefix) => withStorage((storage) => storage.getItem(prefix + name)));
  return values.find((value) => value !== null) ?? null;
}

/** @param {"ideas" | "muted" | "language"} name */
export function readSetting(name) {
  return get(name);
}

/**
 * @param {"ideas" | "muted" | "language"} name
 * @param {string | boolean} value
 */
export function writeSetting(name, value) {
  return put(name, String(value));
}

/**
 * How a transcript begins if its first line restores a game.
 * @param {Playthrough} game
 */
export function transcriptHeader({ seed, language }) {
  return `# seed: ${seed}\n${language === data.original ? "" : `# language: ${language}\n`}`;
}

/** @returns {Playthrough | null} */
export function readGame() {
  try {
    const game = JSON.parse(get("game") ?? "null");
    const lists = [game.entries, game.earlier, game.history, game.options, game.scene.people];
    if (game.format !== 1 || !game.save || !lists.every(Array.isArray)) return null;
    // A page that had no languages may have kept it.
    return { language: data.original, otherTranscripts: {}, ...game };
  } catch {
    return null;
  }
}

/**
 * @param {Playthrough} game
 * @returns {Trouble}
 */
export function writeGame(game) {
  const whole = { ...game, entries: game.entries.slice(-ENTRIES_KEPT) };
  const trouble = put("game", JSON.stringify(whole));
  if (trouble !== "storage_full") return trouble;
  const entries = game.entries.slice(-ENTRIES_KEPT_WHEN_TIGHT);
  const transcript = transcriptHeader(game);
  const least = { ...game, entries, earlier: [], transcript, otherTranscripts: {} };
  return put("game", JSON.stringify(least)) ?? "storage_tight";
}

/** Each save's slot, with the name that it is stored under. */
function saveNames() {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const names = prefixes
    .flatMap((start) => keys.filter((k) => k.startsWith(start)).map((k) => k.slice(start.length)))
    .concat([...unstored.keys()])
    .sort();
  const slots = new Map(
    names.filter((name) => name.startsWith(SAVE)).map((name) => [name.slice(SAVE.length), name]),
  );
  // The player's own save of that name comes first.
  let slot = word("slot_previous");
  for (let number = 2; slots.has(slot); number++) slot = `${word("slot_previous")}-${number}`;
  return names.includes(ASIDE) ? slots.set(slot, ASIDE) : slots;
}

/** By slot, in order. */
export function readSaves() {
  return new Map(
    [...saveNames()].map(([slot, name]) => [slot, unstored.get(name) ?? get(name) ?? ""]),
  );
}

/**
 * @param {string} name
 * @param {string} save
 */
function putSave(name, save) {
  if (put(name, save)) unstored.set(name, save);
  else unstored.delete(name);
}

/**
 * @param {string} slot
 * @param {string} save
 */
export function writeSave(slot, save) {
  putSave(SAVE + slot, save);
}

/**
 * Keeps a game that another has replaced, and gives its slot.
 * @param {string} save
 */
export function writeAside(save) {
  putSave(ASIDE, save);
  return [...saveNames().keys()].at(-1) ?? "";
}

/** @param {string} slot */
export function deleteSave(slot) {
  const name = saveNames().get(slot) ?? "";
  unstored.delete(name);
  for (const prefix of prefixes) withStorage((storage) => storage.removeItem(prefix + name));
}

export function hasUnstoredSaves() {
  return unstored.size > 0;
}
