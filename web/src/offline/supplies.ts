// What the table's worker has fetched, for itself and its thinkers.
import { downloadsAt, groupOf, namesIn, sizeOf } from "./downloads";
import { expecting, MODULE, startEngine, type Bytes, type Engine } from "./engine";
import { report } from "./news";
import { ROOT } from "./root";
import { warnOfStorage } from "./storage";

const LANES = 4;

const downloads = downloadsAt(ROOT, warnOfStorage);

export const shelf = new Map<string, Bytes>();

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
  const wanted = names.filter((name) => !shelf.has(`data/${name}`));
  if (wanted.length === 0) return;
  const bar = isAwaited ? progress(await downloads.absent(wanted), "loading") : null;
  const read = async (name: string) =>
    shelf.set(`data/${name}`, await downloads.read(name, bar?.add));
  await Promise.all(wanted.map(read)).finally(bar?.end);
}

let started: { module: WebAssembly.Module; engine: Engine } | null = null;

export async function start() {
  if (started) return started;
  await load([MODULE]);
  const module = await WebAssembly.compile(shelf.get(`data/${MODULE}`) ?? new Uint8Array());
  return (started ??= { module, engine: await startEngine(module, shelf) });
}

/** After a crash, its memory is not to be trusted. */
export const discardEngine = () => (started = null);

const saved = new Set<string>();
let saving = Promise.resolve();

/** Fetches the rest of a family's files behind the game. A failure is tried again with the next game. */
async function saveForLater(group: string) {
  if (saved.has(group) || !("caches" in self)) return;
  const left = await downloads.absent(namesIn(group));
  const bar = progress(left, "saving");
  async function lane() {
    for (let name = left.pop(); name; name = left.pop()) {
      bar.add((await downloads.download(name)).size);
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
  bar.end();
  if (lanes.every(({ status }) => status === "fulfilled")) saved.add(group);
}

/** Has at hand what a game's players need, and gives the names. */
export async function prepare(game: string) {
  const { engine } = await start();
  const { names } = expecting("names", engine({ type: "needs", game }));
  await load(names);
  for (const group of new Set(names.map(groupOf))) saving = saving.then(() => saveForLater(group));
  return names;
}
