// Opens what `document.py` embedded.

const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

/** @param {string} packed Gzip, in base 85. */
export function unpacking(packed, type = "application/octet-stream") {
  const stream = new Response(fromBase85(packed)).body?.pipeThrough(
    new DecompressionStream("gzip"),
  );
  return new Response(stream, { headers: { "Content-Type": type } });
}

/**
 * @param {string} packed
 * @returns {Promise<Bytes>}
 */
export async function unpack(packed) {
  return new Uint8Array(await unpacking(packed).arrayBuffer());
}

/** @param {string} packed */
export function unpackText(packed) {
  return unpacking(packed).text();
}

/**
 * @param {string} text
 * @returns {Bytes}
 */
function fromBase85(text) {
  const values = new Uint8Array(128);
  for (let at = 0; at < 85; at++) values[DIGITS.charCodeAt(at)] = at;
  const letters = new TextEncoder().encode(`${text}~~~~`);
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let sum = 0;
    for (const end = from + 5; from < end; from++)
      sum = (Math.imul(sum, 85) + values[letters[from]]) | 0;
    words.setInt32(to, sum);
  }
  return new Uint8Array(words.buffer, 0, Math.floor(0.8 * text.length + 0.1));
}

/**
 * Slower than a `blob:` address, but it works from a file and in a sandboxed frame.
 * @param {string} source
 */
export function scriptAddress(source) {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}
