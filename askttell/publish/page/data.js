// What was published, and the page's own words.

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** The language that the page is shown in. */
export let edition = data.editions[0];

/** @param {string} code */
export function editionFor(code) {
  return data.editions.find((each) => each.code === code);
}

/** @param {string} code */
export function useEdition(code) {
  edition = editionFor(code) ?? edition;
}

/**
 * @param {string} key
 * @param {Record<string, string>} values
 */
export function word(key, values = {}) {
  return edition.words[key].replace(/\{(\w+)\}/g, (_, blank) => values[blank] ?? "");
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}
