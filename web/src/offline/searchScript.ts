// A search worker's script. It may be ended at any moment, so it holds only what can be made
// again: the engines that it keeps between moves.
import type { WorkerCommand, WorkerOutput } from "../generated/messages";
import { startEngine, type Bytes, type Engine } from "./engine";

export interface SearchMessage {
  module: WebAssembly.Module;
  /** To add to its file store. */
  files: Map<string, Bytes>;
  command: WorkerCommand;
  /** Whether to make do, if a piece of data turns out to be missing. */
  isLastTry: boolean;
  /** An object URL that is revoked when the worker is terminated. */
  lease: string;
}

export type Progress =
  | { progress: WorkerOutput }
  | { keep: [string, Bytes] }
  | { output: WorkerOutput | null; missed: string[] };

const LEASE_CHECK_MS = 100;

const fileStore = new Map<string, Bytes>();
const missed = new Set<string>();
let engine: Engine | null = null;
let lease: { url: string; isUsable: boolean; checked: number } | undefined;

const post = (progress: Progress) => postMessage(progress);

function get(name: string) {
  if (name.startsWith("data/") && !fileStore.has(name)) missed.add(name.slice("data/".length));
  return fileStore.get(name);
}

function set(name: string, bytes: Bytes) {
  fileStore.set(name, bytes);
  post({ keep: [name, bytes] });
}

function isLive(url: string) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
  } catch {
    return false;
  }
  return true;
}

/** Chromium lets a terminated worker run on for two seconds, so this throws once the lease is gone. */
function now() {
  const time = performance.now();
  if (lease?.isUsable && time - lease.checked > LEASE_CHECK_MS) {
    lease.checked = time;
    if (!isLive(lease.url)) throw new Error("the worker has been terminated");
  }
  return time;
}

async function run({ module, files, command, isLastTry, lease: url }: SearchMessage) {
  // A host's content security policy may forbid such requests.
  lease ??= { url, isUsable: isLive(url), checked: 0 };
  lease.checked = performance.now();
  for (const [name, bytes] of files) fileStore.set(name, bytes);
  missed.clear();
  engine ??= await startEngine(module, { get, set }, now);
  return engine(command, (progress) => (isLastTry || missed.size === 0) && post({ progress }));
}

addEventListener("message", ({ data }: MessageEvent<SearchMessage>) => {
  void run(data)
    .catch(() => (engine = null))
    .then((output) => post({ output, missed: [...missed] }));
});
