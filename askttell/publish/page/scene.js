// Who is here, the ways out, what the player carries and what they have been told.

import { word } from "./data.js";
import { button, make, voiced } from "./dom.js";

/** @type {Set<string>} Whose part of the recap is unfolded. */
const unfolded = new Set();

/**
 * @param {Scene} scene
 * @param {(offer: Offer, event: MouseEvent) => void} pick
 */
export function sceneParts(scene, pick) {
  /**
   * @param {Offer} offer
   * @param {string} className
   * @param {string | false} detail
   */
  const item = ({ label, line }, className, detail) =>
    button(
      "",
      (event) => pick({ label: line, line }, event),
      make("span", className, label),
      detail && make("small", "", ` ${detail}`),
    );
  const people = scene.people.map((person) => {
    const detail = person.waiting ? word("waiting") : person.talking && word("talking");
    return voiced(item(person, "name", detail), person.id);
  });
  const exits = scene.exits.map((exit) => item(exit, "", exit.to));
  const carried = scene.carried.map((thing) => item(thing, "", false));
  return [
    ...(scene.place ? [make("p", "place", scene.place)] : []),
    ...titled("here", people.length ? people : [make("small", "", word("nobody"))]),
    ...titled("exits", exits),
    ...titled("carried", carried),
    ...titled("recap", scene.recap.map(recapOf)),
  ];
}

/** @param {Scene["recap"][number]} told */
function recapOf({ id, name, said }) {
  const count = make("small", "", ` ${said.length}`);
  const summary = make("summary", "", make("span", "name", name), count);
  const details = make("details", "", summary, ...said.map((text) => make("p", "", text)));
  details.open = unfolded.has(id);
  details.ontoggle = () => (details.open ? unfolded.add(id) : unfolded.delete(id));
  return voiced(details, id);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function titled(title, items) {
  const list = make("ul", "", ...items.map((each) => make("li", "", each)));
  return items.length ? [make("h2", "", word(title)), list] : [];
}

/**
 * The scene in a few words, for a screen with no room beside the text.
 * @param {Scene} scene
 */
export function whereabouts({ place, people }) {
  const partner = people.find((person) => person.talking);
  const names = (partner ? [partner] : people).map((person) => person.label).join(", ");
  return [place, names].filter(Boolean).join(" · ");
}
