// The game in progress. Storage holds the truth, and the engine and every tab catch up with it.

import { data, edition, reasonOf, useEdition, word } from "./data.js";
import { call, keepBytecode, RpcError } from "./engine.js";
import {
  hasUnstoredSaves,
  readGame,
  readSaves,
  transcriptHeader,
  writeAside,
  writeGame,
  writeSave,
} from "./store.js";

const LINES_REMEMBERED = 200;
/** An input in a transcript, other than the one that stands for a reload. */
const TYPED_ROW = /^>(?!.*page-reloaded)/m;

/**
 * @typedef {object} GameView
 * @property {() => void} replaced The whole log is new, and perhaps the language.
 * @property {() => void} changed The scene or the open question is.
 * @property {(text: string) => void} remark
 * @property {(trouble: import("./store.js").Trouble) => void} stored
 */

export class Game {
  /** @type {Playthrough} */
  now;
  #view;
  /** The revision that storage had when this tab last read or wrote it. */
  #stored;
  /** The revision that the engine holds. */
  #held = "";
  #heldSaves = "";
  /** A save that the first line of this game will overwrite. */
  #displaced = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #linesWaiting = 0;
  /** The language whose indexes are built, or being built. */
  #warmed = "";

  /**
   * @param {GameView} view
   * @param {string | null} seed From the page's address.
   */
  constructor(view, seed) {
    const stored = readGame();
    const continues = stored && (seed === null || seed === stored.seed);
    this.#view = view;
    this.#stored = stored?.revision;
    this.#displaced = continues ? "" : (stored?.save ?? "");
    this.now = continues ? stored : newGame(seed);
  }

  /** Brings the engine up to date with this tab, and this tab with the others. */
  catchUp() {
    return this.#inTurn(async () => {
      await this.#align();
      if (!this.#linesWaiting) await this.#rest();
    });
  }

  /** Shows what another tab has played. The engine can wait until it is needed. */
  follow() {
    if (this.#linesWaiting) return;
    this.#adopt();
    // The scene is stored a moment after its turn.
    const stored = readGame();
    if (stored?.revision !== this.now.revision) return;
    this.now.scene = stored.scene;
    this.#view.changed();
  }

  /**
   * Carries the game on in another language, once the lines already sent have been answered.
   * @param {string} code
   */
  switchTo(code) {
    const change = () => {
      useEdition(code);
      if (this.now.entries.length === 1) this.now = newGame(this.now.seed);
      this.#view.replaced();
    };
    if (this.#linesWaiting) this.#inTurn(async () => change());
    else change();
    return this.catchUp();
  }

  /**
   * @param {Offer} offer
   * @param {(entry: Entry) => void} show
   */
  play({ line, label }, show) {
    this.#linesWaiting++;
    return this.#inTurn(async () => {
      try {
        await this.#align();
        const step = await call("play", { line });
        const entry = this.#advance(step, label);
        if (line === label) this.#remember(line);
        const previous = step.replaced ?? this.#displaced;
        if (previous) this.#setAside(previous, step.replaced ? null : entry);
        for (const [slot, save] of step.saved) writeSave(slot, save);
        if (step.saved.length) this.#heldSaves = "";
        if (step.saved.length && hasUnstoredSaves()) entry.notes?.push(word("save_not_kept"));
        const isKept = this.#keep();
        if (step.turn.request === "quit") entry.notes?.push(word(isKept ? "quit" : "not_kept"));
        show(entry);
      } catch (error) {
        show({ notes: [word("failed", { reason: reasonOf(error) })] });
      }
      if (--this.#linesWaiting === 0) await this.#rest();
    });
  }

  /**
   * Asks the engine something about the game as it will stand after the lines already sent.
   * @template Result
   * @param {() => Promise<Result>} ask
   */
  query(ask) {
    return this.#inTurn(() => this.#align().then(ask));
  }

  /** @param {string} code The language of the part that is wanted. */
  transcript(code) {
    const heading = word("playthrough_heading", { title: edition.title.replace(/\s+/g, " ") });
    const rows = this.now.otherTranscripts[code] ?? this.now.transcript;
    const story = data.reference && `# story: ${data.reference}\n`;
    return `${story}${rows.replace("\n", () => `\n# ${heading}\n`)}`;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #adopt() {
    const stored = readGame();
    if (!stored || stored.revision === this.#stored) return;
    this.now = stored;
    this.#stored = stored.revision;
    this.#displaced = "";
    useEdition(stored.language);
    this.#view.replaced();
  }

  async #align() {
    const saves = Object.fromEntries(readSaves());
    if (JSON.stringify(saves) !== this.#heldSaves) await call("set_saves", { saves });
    this.#heldSaves = JSON.stringify(saves);
    const isHeld = () => this.#held === this.now.revision && this.now.language === edition.code;
    for (this.#adopt(); !isHeld(); this.#adopt()) {
      const game = this.now;
      await (game.save ? this.#resume(game) : this.#begin(game));
      this.#held = game.revision;
    }
  }

  /** @param {Playthrough} game */
  async #begin(game) {
    const { turn, ...step } = await call("begin", { seed: game.seed, language: game.language });
    Object.assign(game, step);
    if (step.ended || JSON.stringify(brief(turn)) !== JSON.stringify(game.entries[0].turn)) {
      Object.assign(game.entries[0], { turn: brief(turn), ends: step.ended });
      this.#view.replaced();
    }
  }

  /** @param {Playthrough} game */
  async #resume(game) {
    const { save, earlier } = game;
    const [language, restoring] = [edition.code, edition.words.line_restore];
    try {
      const isWhole = await call("resume", { save, earlier, language, restoring });
      if (language !== game.language) await this.#reopen(game, language);
      if (!isWhole) this.#view.remark(word("story_changed"));
    } catch (error) {
      if (!(error instanceof RpcError)) throw error;
      this.#displaced = game.save;
      this.now = newGame(null);
      this.now.entries[0].notes = [word("cannot_continue", { reason: error.message })];
      this.#view.replaced();
    }
  }

  /**
   * Shows where the game stands in its new language. What was played before stays as it was.
   * @param {Playthrough} game
   * @param {string} language
   */
  async #reopen(game, language) {
    const [step, scene] = [await call("reopen", {}), await call("scene", {})];
    if (game !== this.now) return;
    for (const entry of game.entries) entry.language ??= game.language;
    const { [language]: begun, ...others } = game.otherTranscripts;
    if (TYPED_ROW.test(game.transcript)) others[game.language] = game.transcript;
    Object.assign(game, { language, scene, otherTranscripts: others });
    game.transcript = begun ?? transcriptHeader(game);
    this.#advance(step).notes?.push(word("continued"));
    this.#keep();
    this.#view.replaced();
  }

  /**
   * @param {Step} step
   * @param {string} [typed]
   */
  #advance({ turn, ended, options, save, earlier, transcript }, typed) {
    const game = this.now;
    /** @type {Entry} */
    const entry = { typed, turn: brief(turn), notes: [], ends: ended && !game.ended };
    this.#held = randomText();
    Object.assign(game, { ended, options, save, earlier, revision: this.#held });
    game.transcript += transcript;
    game.entries.push(entry);
    return entry;
  }

  /** @param {string} line */
  #remember(line) {
    const others = this.now.history.filter((each) => each !== line);
    this.now.history = [...others, line].slice(-LINES_REMEMBERED);
  }

  /**
   * @param {string} save
   * @param {Entry | null} entry Where to say so.
   */
  #setAside(save, entry) {
    const slot = writeAside(save);
    entry?.notes?.push(word("set_aside", { slot }));
    this.#displaced = "";
  }

  /** Whether the game reached storage. */
  #keep() {
    const trouble = writeGame(this.now);
    const isKept = !trouble || trouble === "storage_tight";
    if (isKept) this.#stored = this.now.revision;
    this.#view.stored(isKept && hasUnstoredSaves() ? "storage_full" : trouble);
    return isKept;
  }

  /** What can wait until the player has had every reply. */
  async #rest() {
    const game = this.now;
    game.scene = await call("scene", {});
    if (game.revision === readGame()?.revision) this.#keep();
    this.#view.changed();
    if (this.#warmed !== game.language) this.#warmUp().catch(() => {});
    this.#warmed = game.language;
  }

  /** Builds the indexes that a first inexact line would wait for, giving way to every line. */
  async #warmUp() {
    while (!(await this.#inTurn(() => call("prepare", {}))));
    await keepBytecode();
    performance.mark("askttell-warm");
  }
}

function randomText() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] >>> 8);
}

/**
 * Its opening was played at publishing time, so that it can be read before Python has started.
 * @param {string | null} chosen
 * @returns {Playthrough}
 */
function newGame(chosen) {
  const { openings, code } = edition;
  const known = openings.flatMap((opening) => opening.seeds);
  const random = randomText();
  const seed = chosen ?? (openings[1] ? known[Number(random) % known.length] : random);
  const { turn, scene } = openings.find((each) => each.seeds.includes(seed)) ?? openings[0];
  return {
    format: 1,
    revision: randomText(),
    seed,
    language: code,
    save: "",
    earlier: [],
    transcript: "",
    otherTranscripts: {},
    entries: [{ turn: brief(turn), notes: [word("first_hint")] }],
    history: [],
    scene,
    options: [],
    ended: false,
  };
}

/**
 * As much of a turn as the log shows.
 * @param {Turn} turn
 * @returns {Turn}
 */
function brief({ lines, verb, understood, request, problems, choices }) {
  return { lines, verb, understood, request, problems, choices };
}
