// Joins the game to the page.

import { data, edition, reasonOf, word } from "./data.js";
import { button, byId, make } from "./dom.js";
import { call, engineStarted } from "./engine.js";
import { Game } from "./game.js";
import { chooseLanguage, languageButtons, showWords } from "./languages.js";
import { Log } from "./log.js";
import { closeSheet, Menu, openSheet } from "./menu.js";
import { Prompt } from "./prompt.js";
import { sceneParts, whereabouts } from "./scene.js";
import { GAME_KEY, readSetting, writeSetting } from "./store.js";
import { Voice } from "./voice.js";

/** Below this many pixels, a phone's keyboard leaves room for nothing but the conversation. */
const CRAMPED_HEIGHT = 420;

let isStarting = true;
/** What the scene and the buttons were last drawn from. */
let drawn = "";
let showsIdeas = readSetting("ideas") !== "false";
/** @type {string | null} */
let lastTrouble = null;

chooseLanguage();
const voice = new Voice();
const log = new Log({ pick, correct });
const game = new Game(
  {
    replaced: showGame,
    changed: showScene,
    remark: (text) => log.remark(text),
    stored: showTrouble,
  },
  seedInAddress(),
);
const menu = new Menu(game, pickLine);
const promptBox = new Prompt({
  send: (line) => send({ line, label: line }),
  complete: (typed) => game.query(() => call("complete", { typed })).catch(() => [0, []]),
  history: () => game.now.history,
  turn: (pages) => log.turn(pages),
});

function seedInAddress() {
  const text = new URLSearchParams(location.search).get("seed")?.trim() ?? "";
  return /^-?\d{1,100}$/.test(text) ? String(BigInt(text)) : null;
}

/** @param {Offer} offer */
function send(offer) {
  const section = log.ask(offer.label, isStarting);
  // A number that answered the last question would mean something else after this line.
  if (byId("offers").querySelector(".option")) promptBox.offer([]);
  drawn = "";
  voice.stop();
  const show = (/** @type {Entry} */ entry) => {
    log.answer(section, entry);
    if (!log.isWaiting) voice.say(entry);
  };
  game.play(offer, show).catch(() => {});
}

/**
 * @param {Offer} offer
 * @param {MouseEvent} [event]
 */
function pick(offer, event) {
  closeSheet();
  send(offer);
  promptBox.focusAfter(event);
}

/**
 * @param {string} line
 * @param {MouseEvent} [event]
 */
function pickLine(line, event) {
  pick({ line, label: line }, event);
}

/**
 * @param {string} className
 * @param {Offer} offer
 */
function offerButton(className, offer) {
  return button(className, (event) => pick(offer, event), offer.label);
}

/**
 * @param {string} className
 * @param {string} line
 */
function lineButton(className, line, label = line) {
  return button(className, (event) => pickLine(line, event), label);
}

async function correct() {
  const correction = edition.words.line_correction;
  const others = await game.query(() => call("alternatives", { correction })).catch(() => []);
  const typeIt = () => {
    closeSheet();
    promptBox.begin(word("line_correction"));
  };
  openSheet(
    word("correct"),
    make("p", "hint", word("correct_hint")),
    make("div", "stack", ...others.map(({ line, label }) => lineButton("choice", line, label))),
    make(
      "div",
      "actions",
      button("", typeIt, word("something_else")),
      lineButton("", word("line_undo"), word("take_back")),
    ),
  );
}

/**
 * @param {string} code
 * @param {MouseEvent} event
 */
function switchLanguage(code, event) {
  closeSheet();
  promptBox.focusAfter(event);
  if (code === edition.code) return;
  promptBox.clear();
  showWarning(null);
  lastTrouble = null;
  game.switchTo(code).catch(() => {});
}

function showGame() {
  const { entries } = game.now;
  showWords();
  log.show(entries);
  showScene();
  // Only an opening is new to the player. Any longer log has been heard already.
  if (entries.length === 1 && !log.isWaiting) voice.say(entries[0]);
  else voice.stop();
}

function showScene() {
  // Until Python has caught up with a change of language, the buttons would send the wrong words.
  const scene = game.now.language === edition.code ? game.now.scene : null;
  // Drawing the same again would take a button from under a finger, or the focus from it.
  const wanted = JSON.stringify([scene, game.now.revision, game.now.ended, showsIdeas]);
  if (wanted === drawn) return;
  drawn = wanted;
  const hadFocus = byId("scene").contains(document.activeElement);
  byId("scene").replaceChildren(...(scene ? sceneParts(scene, pick) : []));
  if (hadFocus) promptBox.focusAfter();
  byId("whereabouts").textContent = scene && whereabouts(scene);
  byId("ideas").setAttribute("aria-pressed", String(showsIdeas));
  promptBox.offer(scene ? offersNow(game.now) : []);
}

/** @param {Playthrough} playthrough */
function offersNow({ ended, options, scene, entries }) {
  if (ended) {
    return [
      lineButton("option", word("line_undo"), word("take_back")),
      lineButton("option", word("line_restart"), word("restart")),
      button("option", () => menu.downloadPlaythrough(), word("playthrough")),
    ];
  }
  if (options.length) return options.map((option) => offerButton("option", option));
  const hasChoices = entries.at(-1)?.turn?.choices?.length;
  const lines = showsIdeas && !hasChoices ? scene.suggestions : [];
  return lines.map((line) => lineButton("suggestion", line));
}

/**
 * Says so once, and not after every line.
 * @param {import("./store.js").Trouble} trouble
 */
function showTrouble(trouble) {
  if (trouble !== lastTrouble) showWarning(trouble && word(trouble));
  lastTrouble = trouble;
}

/** @param {string | null} text */
function showWarning(text) {
  const dismiss = (/** @type {MouseEvent} */ event) => {
    showWarning(null);
    promptBox.focusAfter(event);
  };
  const parts = text ? [make("p", "", text), button("link", dismiss, word("dismiss"))] : [];
  byId("warning").replaceChildren(...parts);
}

/** On iOS a keyboard covers the page, and only the visual viewport tells of it. */
function fitToViewport() {
  if (!visualViewport || Math.abs(visualViewport.scale - 1) > 0.01) return;
  document.body.style.height = `${visualViewport.height}px`;
  document.body.style.top = `${visualViewport.offsetTop}px`;
  document.body.classList.toggle("cramped", visualViewport.height < CRAMPED_HEIGHT);
}

byId("open-menu").addEventListener("click", () => menu.open());
byId("open-scene").addEventListener("click", () => {
  const parts = game.now.language === edition.code ? sceneParts(game.now.scene, pick) : [];
  openSheet(word("scene"), make("div", "scene", ...parts));
});
byId("open-languages").hidden = data.editions.length < 2;
byId("open-languages").addEventListener("click", () => {
  openSheet(word("language"), make("div", "stack", ...languageButtons(switchLanguage)));
});
byId("undo").addEventListener("click", (event) => pickLine(word("line_undo"), event));
byId("ideas").addEventListener("click", () => {
  showsIdeas = !showsIdeas;
  writeSetting("ideas", showsIdeas);
  showScene();
});
addEventListener("storage", (event) => event.key === GAME_KEY && game.follow());
// A tab that a phone has put to sleep hears of nothing.
document.addEventListener("visibilitychange", () => game.follow());
visualViewport?.addEventListener("resize", fitToViewport);
visualViewport?.addEventListener("scroll", fitToViewport);

fitToViewport();
showTrouble(writeSetting("ideas", showsIdeas));
showGame();
if (game.now.save && !game.now.ended && game.now.language === edition.code) {
  log.remark(word("continued"));
}
promptBox.focusAfter();
engineStarted.then(
  () => {
    isStarting = false;
  },
  (error) => showWarning(word("cannot_start", { reason: reasonOf(error) })),
);
game.catchUp().catch(() => {});
