// What the table's worker has fetched, for itself and its search workers.
import { downloadsAt, groupOf, namesIn, piecesOf, sizeOf } from "./downloads";
import { expecting, MODULE, startEngine, type Bytes, type Engine } from "./engine";
import { report } from "./toPage";
import { ROOT } from "./root";
import { warnOfStorage } from "./storage";

const PARALLEL_DOWNLOADS = 4;

const downloads = downloadsAt(ROOT, warnOfStorage);

export const fileStore = new Map<string, Bytes>();

/** Tells the page how far a download of these files has come, until it is ended. */
function progress(names: string[], type: "loading" | "saving") {
  const total = names.reduce((sum, name) => sum + sizeOf(name), 0);
  let done = 0;
  if (total > 0) report({ type, share: 0 });
  return {
    add: (bytes: number) => report({ type, share: (done += bytes) / total }),
    end: () => total > 0 && report({ type, share: null }),
  };
}

export async function load(names: string[], isAwaited = true) {
  const wanted = names.filter((name) => !fileStore.has(`data/${name}`));
  if (wanted.length === 0) return;
  const bar = isAwaited ? progress(await downloads.absent(wanted), "loading") : null;
  const read = async (name: string) =>
    fileStore.set(`data/${name}`, await downloads.read(name, bar?.add));
  await Promise.all(wanted.map(read)).finally(bar?.end);
}

let started: { module: WebAssembly.Module; engine: Engine } | null = null;

export async function start() {
  if (started) return started;
  await load([MODULE]);
  const module = await WebAssembly.compile(fileStore.get(`data/${MODULE}`) ?? new Uint8Array());
  return (started ??= { module, engine: await startEngine(module, fileStore) });
}

/** After a crash, its memory is not to be trusted. */
export const discardEngine = () => (started = null);

const saved = new Set<string>();
let saving = Promise.resolve();

/** Fetches the rest of a family's files in the background. A failure is tried again with the next game. */
async function saveForLater(group: string) {
  if (saved.has(group) || !("caches" in self)) return;
  const left = await downloads.absent(namesIn(group));
  const bar = progress(left, "saving");
  async function lane() {
    for (let name = left.pop(); name; name = left.pop()) {
      bar.add((await downloads.download(name)).size);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, lane));
  bar.end();
  if (lanes.every(({ status }) => status === "fulfilled")) saved.add(group);
}

/** Loads the trained files that a game's players need, and returns their names. */
export async function prepare(game: string) {
  const { engine } = await start();
  const { names } = expecting("names", engine({ type: "assets", game }));
  await load(names);
  for (const group of new Set([...names.map(groupOf), ...names.map(piecesOf)]))
    saving = saving.then(() => saveForLater(group));
  return names;
}
