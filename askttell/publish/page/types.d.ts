/** What `document.py` writes into the page, and what `browser/server.py` answers. */

type Words = typeof import("./words.json");

interface PageData {
  title: string;
  name: string;
  /** How a transcript names the story; empty if it need not. */
  reference: string;
  /** What its games are kept under: the present key, then former ones. */
  keys: string[];
  cast: string[];
  theEnd: string;
  words: Words;
  openings: { turn: Turn; scene: Scene; seeds: string[] }[];
  /** Null if the page's Python is compiled already. */
  bytecodeKey: string | null;
  worker: string;
}

interface Line {
  speaker: string | null;
  name: string | null;
  text: string;
  kind: string;
}

interface Turn {
  lines: Line[];
  verb: string | null;
  understood: string | null;
  request: string | null;
  problems: { severity: string; message: string }[];
  choices?: string[];
}

/** A button, and the line that it plays. */
interface Offer {
  label: string;
  line: string;
}

interface Scene {
  place: string | null;
  people: (Offer & { id: string; talking: boolean; waiting: boolean })[];
  exits: (Offer & { to: string })[];
  carried: Offer[];
  recap: { id: string; name: string; said: string[] }[];
  suggestions: string[];
}

interface Step {
  turn: Turn;
  ended: boolean;
  options: Offer[];
  save: string;
  earlier: string[];
  transcript: string;
}

interface Methods {
  begin(params: { seed: string }): Step;
  resume(params: { save: string; earlier: string[] }): boolean;
  play(params: { line: string }): Step & { saved: [string, string][]; replaced: string | null };
  scene(params: object): Scene;
  complete(params: { typed: string }): [number, string[]];
  alternatives(params: { correction: string }): Offer[];
  set_saves(params: { saves: Record<string, string> }): null;
  admit_save(params: { name: string; text: string }): string;
  prepare(params: object): boolean;
}

/** One exchange in the log. */
interface Entry {
  typed?: string;
  turn?: Turn;
  notes?: string[];
  /** Whether the story ended here. */
  ends?: boolean;
}

/** All that is kept of the game in progress. */
interface Playthrough {
  format: 1;
  /** Changes with every line, so that a tab can tell when another has played. */
  revision: string;
  seed: string;
  /** Empty until Python has begun the game. */
  save: string;
  earlier: string[];
  transcript: string;
  entries: Entry[];
  history: string[];
  scene: Scene;
  options: Offer[];
  ended: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;
type Bytecode = [path: string, content: Bytes][];

/** The first message to the worker. Each later one is JSON-RPC, or asks for the bytecode. */
interface Boot {
  assets: Record<string, string>;
  bytecode: Bytecode | null;
}

/** An Emscripten module or a Python object, whose members are known only at run time. */
// biome-ignore lint/suspicious/noExplicitAny: see above
type Foreign = any;
