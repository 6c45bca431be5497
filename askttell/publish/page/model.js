// Runs the semantic model. ONNX Runtime's own wrapper only gives promises, for which Python cannot
// wait in the middle of a turn, so this calls the functions beneath it. Its version is pinned.

import { unpack } from "./assets.js";

const INPUTS = ["input_ids", "attention_mask", "token_type_ids"];
const OUTPUT = "last_hidden_state";
const [INT64, ON_CPU, ALL_OPTIMISATIONS, ONLY_FATAL] = [7, 1, 99, 4];

/**
 * @param {(options: object) => Promise<Foreign>} createRuntime
 * @param {Record<string, string>} assets
 * @returns {Promise<(tokens: Iterable<number>) => Bytes>} Gives each token's vector, as floats.
 */
export async function startModel(createRuntime, assets) {
  const [wasmBinary, graph] = await Promise.all([
    unpack(assets["ort.wasm"]),
    unpack(assets["model.onnx"]),
  ]);
  const ort = await createRuntime({ wasmBinary, numThreads: 1, locateFile: () => "ort.wasm" });
  /** @type {number[]} */
  let allocated = [];

  /** @param {ArrayBufferView} view */
  function copyIn(view) {
    const address = ort._malloc(view.byteLength);
    ort.HEAPU8.set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), address);
    allocated.push(address);
    return address;
  }
  function freeAll() {
    for (const address of allocated) ort._free(address);
    allocated = [];
  }
  const list = (/** @type {number[]} */ numbers) => copyIn(Uint32Array.from(numbers));
  const text = (/** @type {string} */ name) => copyIn(new TextEncoder().encode(`${name}\0`));
  const read = (/** @type {number} */ address, index = 0) => ort.HEAPU32[(address >>> 2) + index];

  ort._OrtInit(1, ONLY_FATAL);
  const options = ort._OrtCreateSessionOptions(
    ALL_OPTIMISATIONS,
    0,
    0,
    0,
    0,
    0,
    0,
    ONLY_FATAL,
    0,
    0,
  );
  const session = ort._OrtCreateSession(copyIn(graph), graph.length, options);
  if (!session) throw new Error("ONNX Runtime could not open the model.");
  const settings = ort._OrtCreateRunOptions(ONLY_FATAL, 0, 0, 0);
  freeAll();

  return (tokens) => {
    const ids = [...tokens];
    const inputs = [ids, ids.map(() => 1), ids.map(() => 0)].map((row) => {
      const numbers = BigInt64Array.from(row, BigInt);
      const shape = list([1, row.length]);
      return ort._OrtCreateTensor(INT64, copyIn(numbers), numbers.byteLength, shape, 2, ON_CPU);
    });
    const [names, wanted, output] = [list(INPUTS.map(text)), list([text(OUTPUT)]), list([0])];
    if (ort._OrtRun(session, names, list(inputs), inputs.length, wanted, 1, output, settings)) {
      throw new Error("ONNX Runtime could not run the model.");
    }
    const found = list([0, 0, 0, 0]); // The type, the data, the shape and its length.
    ort._OrtGetTensorData(read(output), found, found + 4, found + 8, found + 12);
    const [start, shape] = [read(found, 1), read(found, 2)];
    const vectors = ort.HEAPU8.slice(start, start + 4 * ids.length * read(shape, 2));
    ort._OrtFree(shape);
    for (const tensor of [...inputs, read(output)]) ort._OrtReleaseTensor(tensor);
    freeAll();
    return vectors;
  };
}
