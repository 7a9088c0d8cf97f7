// A thinker's script. It may be ended at any moment, so it holds only what can be made again: the
// engines that it keeps between moves.
import type { Order, Output } from "../generated/messages";
import { startEngine, type Bytes, type Engine } from "./engine";

export interface Errand {
  module: WebAssembly.Module;
  /** To add to its shelf. */
  files: Map<string, Bytes>;
  order: Order;
  /** Whether to make do, if a piece of data turns out to be missing. */
  isLastTry: boolean;
}

export type Progress =
  { told: Output } | { keep: [string, Bytes] } | { output: Output | null; missed: string[] };

const shelf = new Map<string, Bytes>();
const missed = new Set<string>();
let engine: Engine | null = null;

const post = (progress: Progress) => postMessage(progress);

function get(name: string) {
  if (name.startsWith("data/") && !shelf.has(name)) missed.add(name.slice("data/".length));
  return shelf.get(name);
}

function set(name: string, bytes: Bytes) {
  shelf.set(name, bytes);
  post({ keep: [name, bytes] });
}

async function run({ module, files, order, isLastTry }: Errand) {
  for (const [name, bytes] of files) shelf.set(name, bytes);
  missed.clear();
  engine ??= await startEngine(module, { get, set });
  return engine(order, (told) => (isLastTry || missed.size === 0) && post({ told }));
}

addEventListener("message", ({ data }: MessageEvent<Errand>) => {
  void run(data)
    .catch(() => (engine = null))
    .then((output) => post({ output, missed: [...missed] }));
});
