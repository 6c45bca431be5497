// Calls the engine, which runs in a worker so that the page never freezes.

import { scriptAddress } from "./assets.js";
import { readBytecode, writeBytecode } from "./bytecode.js";
import { data, edition } from "./data.js";
import { embeddedAsset } from "./dom.js";

export class RpcError extends Error {}

/** @type {Map<number, {resolve: (result: Foreign) => void, reject: (error: Error) => void}>} */
const calls = new Map();
let lastId = 0;
let lacksBytecode = false;
/** @type {Error | null} */
let crash = null;

/** @returns {Promise<Worker>} */
async function startWorker() {
  const worker = new Worker(scriptAddress(data.worker), { type: "module" });
  const started = new Promise((resolve, reject) => {
    /** @param {string} reason */
    const fail = (reason) => {
      crash = new Error(reason);
      for (const waiting of [{ reject }, ...calls.values()]) waiting.reject(crash);
    };
    worker.onerror = (event) => fail(event.message ?? event.type);
    worker.onmessage = ({ data: message }) => {
      if (typeof message === "string") receive(JSON.parse(message));
      else if (message.crash) fail(message.crash);
      else if (message.bytecode) writeBytecode(data.bytecodeKey ?? "", message.bytecode);
      else resolve(worker);
    };
  });
  const [packed, bytecode] = await Promise.all([
    Promise.all(data.assets.map(embeddedAsset)),
    data.bytecodeKey ? readBytecode(data.bytecodeKey) : null,
  ]);
  lacksBytecode = data.bytecodeKey !== null && !bytecode;
  const assets = Object.fromEntries(data.assets.map((name, at) => [name, packed[at]]));
  worker.postMessage({ assets, bytecode, language: edition.code });
  return started;
}

/** @param {{id: number, result?: unknown, error?: {message: string}}} reply */
function receive({ id, result, error }) {
  if (error) calls.get(id)?.reject(new RpcError(error.message));
  else calls.get(id)?.resolve(result);
  calls.delete(id);
}

export const engineStarted = startWorker();

/**
 * @template {keyof Methods} Name
 * @param {Name} method
 * @param {Parameters<Methods[Name]>[0]} params
 * @returns {Promise<ReturnType<Methods[Name]>>}
 */
export async function call(method, params) {
  const worker = await engineStarted;
  if (crash) throw crash;
  const id = ++lastId;
  worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
  return new Promise((resolve, reject) => calls.set(id, { resolve, reject }));
}

/** For a page of sources, once it has imported all that it will. */
export async function keepBytecode() {
  if (lacksBytecode) (await engineStarted).postMessage({ wantsBytecode: true });
}
