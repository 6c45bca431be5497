// The worker: it starts Python, and then passes each JSON-RPC message to it.

import { compiledSoFar, startPython } from "./python.js";

/** @type {Awaited<ReturnType<typeof startPython>>} */
let running;

/** @param {Boot | string | {wantsBytecode: true}} message */
async function replyTo(message) {
  if (typeof message === "string") return running.answer(message);
  if ("wantsBytecode" in message) return { bytecode: compiledSoFar(running.files) };
  running = await startPython(message);
  return { started: true };
}

self.onmessage = async (event) => {
  const reply = await replyTo(event.data).catch((error) => ({ crash: String(error) }));
  if (reply) postMessage(reply);
};
