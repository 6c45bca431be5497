// Plays the recordings of the newest turn, one after another. Each is unpacked only to be played.

import { unpacking } from "./assets.js";
import { edition } from "./data.js";
import { byId, embeddedAsset } from "./dom.js";
import { readSetting, writeSetting } from "./store.js";

export class Voice {
  /** Safari lets an element play by itself only once a gesture has touched it, so there is one. */
  #audio = new Audio();
  #button = byId("mute");
  #isMuted = readSetting("muted") === "true";
  /** @type {string[]} The recording that is playing or is next, then the rest of the turn's. */
  #queue = [];
  /** Whether the browser wants a gesture before it will play. */
  #isHeld = false;

  constructor() {
    const audio = this.#audio;
    audio.onended = audio.onerror = () => {
      this.#queue = this.#queue.slice(1);
      this.#playNext();
    };
    this.#button.addEventListener("click", () => {
      this.#isMuted = !this.#isMuted;
      writeSetting("muted", this.#isMuted);
      this.stop();
    });
    // These run last, so a gesture that sends a line or mutes has emptied the queue already.
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, () => {
        if (this.#isHeld) this.#resume();
        else if (!this.#queue.length && edition.recordings.length) audio.load();
      });
    }
  }

  /** @param {Entry} entry */
  say({ turn }) {
    this.stop();
    if (this.#isMuted) return;
    /** @param {Line} line */
    const recordings = ({ id }) => edition.recordings.filter((name) => name.includes(`/${id}.`));
    this.#queue = turn?.lines.flatMap(recordings) ?? [];
    this.#playNext();
  }

  /** Also brings the button up to date, since only some languages may have recordings. */
  stop() {
    this.#queue = [];
    this.#unload();
    this.#button.hidden = !edition.recordings.length;
    this.#button.setAttribute("aria-pressed", String(this.#isMuted));
  }

  #unload() {
    this.#isHeld = false;
    if (!this.#audio.src) return;
    this.#audio.pause();
    URL.revokeObjectURL(this.#audio.src);
    this.#audio.removeAttribute("src");
    this.#audio.load();
  }

  async #playNext() {
    const queue = this.#queue;
    this.#unload();
    if (!queue.length) return;
    const type = queue[0].endsWith(".mp3") ? "audio/mpeg" : "audio/ogg";
    const unpacked = unpacking(await embeddedAsset(queue[0]), type);
    // A page that was cut short lacks its last recordings. An empty one fails, and is passed over.
    const sound = await unpacked.blob().catch(() => new Blob());
    if (queue !== this.#queue) return;
    this.#audio.src = URL.createObjectURL(sound);
    this.#resume();
  }

  #resume() {
    const queue = this.#queue;
    this.#isHeld = false;
    this.#audio.play().catch((error) => {
      if (queue === this.#queue) this.#isHeld = error.name === "NotAllowedError";
    });
  }
}
