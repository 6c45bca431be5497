// The sheet that opens over the story: the menu, with saves, and the licences.

import { unpackText } from "./assets.js";
import { data, edition, reasonOf, word } from "./data.js";
import { button, byId, embeddedAsset, make } from "./dom.js";
import { call } from "./engine.js";
import { nameOfLanguage } from "./languages.js";
import { deleteSave, readSaves, writeSave } from "./store.js";

const LARGEST_SAVE = 64 * 2 ** 20;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
byId("close-sheet").addEventListener("click", () => sheet.close());
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
// The page is to have one text box.
sheet.addEventListener("close", () => sheet.open || byId("sheet-body").replaceChildren());

/**
 * @param {string} title
 * @param {...Node} parts
 */
export function openSheet(title, ...parts) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...parts);
  if (!sheet.open) sheet.showModal();
  byId("close-sheet").focus();
}

export function closeSheet() {
  sheet.close();
}

export class Menu {
  #game;
  #pick;
  #status = make("div", "status");

  /**
   * @param {import("./game.js").Game} game
   * @param {(line: string, event?: MouseEvent) => void} pick
   */
  constructor(game, pick) {
    this.#game = game;
    this.#pick = pick;
    this.#status.setAttribute("role", "status");
  }

  open() {
    this.#status.replaceChildren();
    openSheet(
      word("menu"),
      make(
        "div",
        "actions",
        button("", (event) => this.#pick(word("line_help"), event), word("help")),
        button("", (event) => this.#pick(word("line_restart"), event), word("restart")),
        button("", () => this.downloadPlaythrough(), word("playthrough")),
        ...Object.keys(this.#game.now.otherTranscripts).map((code) => {
          const label = word("playthrough_in", { language: nameOfLanguage(code) });
          return button("", () => this.downloadPlaythrough(code), label);
        }),
      ),
      make("p", "hint", word("playthrough_hint")),
      make("h3", "", word("saves")),
      make("p", "hint", word("saves_hint")),
      this.#saveRow(),
      make("ul", "saves", ...[...readSaves()].map(([slot, save]) => this.#slotRow(slot, save))),
      make("div", "actions", this.#exporter(), ...this.#importer()),
      this.#status,
      make("p", "colophon", button("link", showLicences, word("about"))),
    );
  }

  /** @param {string} code The language of the part that is wanted. */
  downloadPlaythrough(code = this.#game.now.language) {
    const day = new Date().toISOString().slice(0, 10);
    const name = [data.name, day, ...(code === data.original ? [] : [code])].join("-");
    if (!sheet.open) this.open();
    return this.#download(`${name}.transcript`, () => this.#game.transcript(code));
  }

  #exporter() {
    const download = () => this.#download(`${data.name}.json`, () => this.#game.now.save);
    return button("", download, word("export_current"));
  }

  #saveRow() {
    const name = make("input");
    name.placeholder = word("save_name");
    name.setAttribute("aria-label", word("save_name"));
    const save = () => this.#pick(word("line_save", { name: name.value }).trim());
    // A sandboxed frame may forbid forms.
    name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      save();
    });
    return make("div", "actions", name, button("", save, word("save")));
  }

  /**
   * @param {string} slot
   * @param {string} save
   */
  #slotRow(slot, save) {
    const name = nameOfSlot(slot);
    /** @type {(element: HTMLElement, key: string) => HTMLElement} */
    const labelled = (element, key) => {
      element.textContent = word(key);
      element.setAttribute("aria-label", word("action_on", { action: word(key), name }));
      return element;
    };
    const restore = button("link", (event) => this.#pick(word("line_restore", { name }), event));
    const exporter = button("link", () => this.#download(`${data.name}-${name}.json`, () => save));
    const remove = button("link", () => {
      if (remove.classList.toggle("danger")) return labelled(remove, "really_delete");
      deleteSave(slot);
      return this.open();
    });
    const actions = [
      labelled(restore, "restore"),
      labelled(exporter, "export"),
      labelled(remove, "delete"),
    ];
    return make("li", "", make("bdi", "", name), ...actions);
  }

  #importer() {
    const chooser = Object.assign(make("input"), { type: "file", hidden: true });
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      try {
        if (file.size > LARGEST_SAVE) throw new Error(word("too_large"));
        const name = file.name.replace(/\.\w+$/, "").replace(`${data.name}-`, "");
        const text = await file.text();
        const slot = await this.#game.query(() => call("admit_save", { name, text }));
        writeSave(slot, text);
        this.#pick(word("line_restore", { name: nameOfSlot(slot) }));
      } catch (error) {
        this.#report(word("import_failed", { reason: reasonOf(error) }));
      }
      chooser.value = "";
    });
    return [button("", () => chooser.click(), word("import")), chooser];
  }

  /**
   * @param {string} name
   * @param {() => string} read
   */
  async #download(name, read) {
    // Python may have yet to begin the game. If it cannot, what is stored is still the player's.
    if (!this.#game.now.save) await this.#game.catchUp().catch(() => {});
    const text = read();
    const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(make("a"), { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    // A frame may forbid downloads, and the page is not told.
    const show = () =>
      openSheet(name, make("p", "hint", word("copy_hint", { name })), make("pre", "copy", text));
    this.#report(button("link", show, word("no_download")));
  }

  /** @param {Node | string} news */
  #report(news) {
    this.#status.replaceChildren(news);
    this.#status.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} slot */
function nameOfSlot(slot) {
  const [stored, shown] = edition.quickSlot;
  return slot === stored ? shown : slot;
}

async function showLicences() {
  /** @type {[string, string][]} */
  const notices = JSON.parse(await unpackText(await embeddedAsset("notices")));
  const parts = notices.map(([title, text]) =>
    make("details", "", make("summary", "", title), make("pre", "", text)),
  );
  for (const part of parts) Object.assign(part, { lang: "en", dir: "ltr" });
  openSheet(word("about"), make("p", "hint", word("about_hint")), ...parts);
}
