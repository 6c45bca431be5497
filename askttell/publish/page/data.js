// What was published, and the page's own words.

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * @param {keyof Words} key
 * @param {Record<string, string>} values
 */
export function word(key, values = {}) {
  return data.words[key].replace(/\{(\w+)\}/g, (_, blank) => values[blank] ?? "");
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}
