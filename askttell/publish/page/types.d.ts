/** What `document.py` writes into the page, and what `browser/server.py` answers. */

interface PageData {
  name: string;
  /** How a transcript names the story; empty if it need not. */
  reference: string;
  /** What its games are kept under: the present key, then former ones. */
  keys: string[];
  cast: string[];
  /** The language that the story was written in, which the page may not carry. */
  original: string;
  /** The first is for a reader who asks for none of them. */
  editions: Edition[];
  /** The names of those that the worker needs. */
  assets: string[];
  /** Null if the page's Python is compiled already. */
  bytecodeKey: string | null;
  worker: string;
}

/** The story in one language. */
interface Edition {
  /** As askttell writes it: `pt_BR`. */
  code: string;
  /** As browsers do: `pt-BR`. */
  tag: string;
  direction: string;
  title: string;
  byline: string;
  theEnd: string;
  /** The `[page]` of its pack. */
  words: Record<string, string>;
  /** Where a bare `save` goes. */
  quickSlot: [stored: string, shown: string];
  openings: { turn: Turn; scene: Scene; seeds: string[] }[];
  /** The names of assets, as `de/ID.ogg`. */
  recordings: string[];
}

interface Line {
  speaker: string | null;
  name: string | null;
  text: string;
  kind: string;
  id?: string | null;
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
  begin(params: { seed: string; language: string }): Step;
  resume(params: { save: string; earlier: string[]; language: string; restoring: string }): boolean;
  reopen(params: object): Step;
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
  /** What it was played in, if the game has moved to another language since. */
  language?: string;
}

/** All that is kept of the game in progress. */
interface Playthrough {
  format: 1;
  /** Changes with every line, so that a tab can tell when another has played. */
  revision: string;
  seed: string;
  language: string;
  /** Empty until Python has begun the game. */
  save: string;
  earlier: string[];
  transcript: string;
  /** A transcript is in one language, so those of the others wait here. */
  otherTranscripts: Record<string, string>;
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
  language: string;
  bytecode: Bytecode | null;
}

/** An Emscripten module or a Python object, whose members are known only at run time. */
// biome-ignore lint/suspicious/noExplicitAny: see above
type Foreign = any;
