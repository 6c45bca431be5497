// Talks to a story through `askttell serve`. Run it with: node docs/examples/client.mjs

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts a story. `command` is how askttell is run, such as `["python", "-m", "askttell"]`. */
function serve(story, [program, ...words]) {
  const child = spawn(program, [...words, "serve", story], { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map();
  let lastId = 0;
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, result, error } = JSON.parse(line);
    if (error) waiting.get(id)?.reject(Object.assign(new Error(error.message), error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  const stopped = new Promise((_, reject) => {
    child.on("error", reject);
    child.on("close", (status) => reject(new Error(`askttell stopped with status ${status}`)));
  });
  child.stdin.on("error", () => {}); // `stopped` reports it.
  return {
    call(method, params = {}) {
      const id = ++lastId;
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
      const answered = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
      return Promise.race([answered, stopped]);
    },
    close: () => child.stdin.end(),
  };
}

const command = process.argv.length > 2 ? process.argv.slice(2) : ["askttell"];
const story = serve("boberton", command);

await story.call("start", { seed: 1 });
const save = await story.call("save");
for (const line of ["who are you?", "who are you?"]) {
  console.log((await story.call("say", { line })).text);
}
await story.call("restore", { text: save });
console.log((await story.call("say", { line: "who are you?" })).text);
await story.call("facts", { set: { luck: 1 } }).catch((error) => console.log(error.message));
story.close();
