// Starts Pyodide from memory, and opens the story in it.

import { scriptAddress, unpack, unpacking, unpackText } from "./assets.js";
import { startModel } from "./model.js";

const LIBRARY = "/lib/python3.14";
const STORY = "story/";
/** Python trusts kept bytecode only while its source has the same date. */
const SOURCE_DATE = 1e12;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @param {string} packed */
async function importPacked(packed) {
  const source = await unpackText(packed);
  const quick = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(quick).catch(() => import(scriptAddress(source)));
}

/** @param {Boot} boot */
export async function startPython({ assets, bytecode, language }) {
  const modules = Promise.all([assets["pyodide.mjs"], assets["pyodide.asm.mjs"]].map(importPacked));
  const wasm = WebAssembly.compileStreaming(
    unpacking(assets["pyodide.asm.wasm"], "application/wasm"),
  );
  const library = unpack(assets.python);
  const stories = Object.keys(assets)
    .filter((name) => name.startsWith(STORY))
    .map(async (name) => [name.slice(STORY.length), await unpack(assets[name])]);
  const model = assets["model.onnx"] && importPacked(assets["ort.mjs"]);
  const [[{ loadPyodide }, { default: createPyodideModule }], module] = await Promise.all([
    modules,
    wasm,
  ]);
  // The loader fetches two files, and cannot be handed them in any other way.
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {Foreign} */ files) => {
      install(files, unarchived(await library));
      install(files, bytecode ?? []);
    },
  });
  const opening = [python.toPy(Object.fromEntries(await Promise.all(stories))), language];
  if (model) {
    const run = await startModel((await model).default, assets);
    const phrasings = python.toPy(await unpack(assets.phrasings));
    opening.push(python.pyimport("askttell.publish.browser.semantic").attacher(phrasings, run));
  }
  const server = python.pyimport("askttell.publish.browser.server").open_story(...opening);
  /** @type {(message: string) => string | undefined} */
  const answer = server.answer;
  return { answer, files: python.FS };
}

/**
 * Reads what `library.archived` wrote.
 * @param {Bytes} archive
 * @returns {Iterable<[string, Bytes]>}
 */
function* unarchived(archive) {
  const decoder = new TextDecoder();
  for (let at = 0; at < archive.length; ) {
    const start = archive.indexOf(10, at) + 1;
    const [size, ...name] = decoder.decode(archive.subarray(at, start - 1)).split(" ");
    at = start + Number(size);
    yield [`${LIBRARY}/${name.join(" ")}`, archive.subarray(start, at)];
  }
}

/**
 * @param {Foreign} files Emscripten's file system.
 * @param {Iterable<[string, Bytes]>} contents
 */
function install(files, contents) {
  const made = new Set();
  for (const [path, content] of contents) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) files.mkdirTree(folder);
    made.add(folder);
    files.writeFile(path, content, { canOwn: true });
    files.utime(path, SOURCE_DATE, SOURCE_DATE);
  }
}

/**
 * @param {Foreign} files
 * @returns {Bytecode}
 */
export function compiledSoFar(files, folder = LIBRARY) {
  return files.readdir(folder).flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    if (name.endsWith(".pyc")) return [[path, files.readFile(path)]];
    return name[0] !== "." && files.isDir(files.stat(path).mode) ? compiledSoFar(files, path) : [];
  });
}
