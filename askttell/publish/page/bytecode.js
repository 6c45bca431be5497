// Keeps what Python compiled on a first visit. Any failure here only makes the next start slower.

const ENGINES_KEPT = 4;
const PATIENCE_MS = 1000;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function bytecodeStore(mode) {
  const opening = indexedDB.open("askttell");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytecode");
  return (await settled(opening)).transaction("bytecode", mode).objectStore("bytecode");
}

/**
 * @param {string} key
 * @returns {Promise<Bytecode | null>}
 */
export function readBytecode(key) {
  const reading = bytecodeStore("readonly").then((store) => settled(store.get(key)));
  const givingUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([reading, givingUp]).then(
    (found) => found ?? null,
    () => null,
  );
}

/**
 * @param {string} key
 * @param {Bytecode} bytecode
 */
export async function writeBytecode(key, bytecode) {
  try {
    const store = await bytecodeStore("readwrite");
    if ((await settled(store.count())) >= ENGINES_KEPT) store.clear();
    await settled(store.put(bytecode, key));
  } catch {}
}
