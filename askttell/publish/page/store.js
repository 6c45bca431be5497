// Keeps games in localStorage, which every page from a disk or from one host shares.

import { data } from "./data.js";

const ENTRIES_KEPT = 300;
const ENTRIES_KEPT_WHEN_TIGHT = 5;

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

export function ideasAreShown() {
  return get("ideas") !== "false";
}

/** @param {boolean} shown */
export function keepIdeasShown(shown) {
  return put("ideas", String(shown));
}

/** @returns {Playthrough | null} */
export function readGame() {
  try {
    const game = JSON.parse(get("game") ?? "null");
    const lists = [game.entries, game.earlier, game.history, game.options, game.scene.people];
    return game.format === 1 && game.save && lists.every(Array.isArray) ? game : null;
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
  const least = { ...game, entries, earlier: [], transcript: `# seed: ${game.seed}\n` };
  return put("game", JSON.stringify(least)) ?? "storage_tight";
}

/** The named saves, in order. */
export function readSaves() {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const slots = prefixes
    .map((prefix) => `${prefix}save `)
    .flatMap((start) => keys.filter((k) => k.startsWith(start)).map((k) => k.slice(start.length)));
  const all = [...slots, ...unstored.keys()].sort();
  return new Map(all.map((slot) => [slot, unstored.get(slot) ?? get(`save ${slot}`) ?? ""]));
}

/**
 * @param {string} slot
 * @param {string} save
 */
export function writeSave(slot, save) {
  const trouble = put(`save ${slot}`, save);
  if (trouble) unstored.set(slot, save);
  else unstored.delete(slot);
  return trouble;
}

/** @param {string} slot */
export function deleteSave(slot) {
  unstored.delete(slot);
  for (const prefix of prefixes) {
    withStorage((storage) => storage.removeItem(`${prefix}save ${slot}`));
  }
}

export function hasUnstoredSaves() {
  return unstored.size > 0;
}
