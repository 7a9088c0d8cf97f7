// The files that a person has given the explorer.
import type { ImportedGames } from "../analysis/files";
import { inLibrary, named, oldestFirst } from "../library";
import { indexOf } from "./gameIndex";

/** Games are stored so many together, so that opening one reads few others. */
const BATCH = 100;

export const loadCollections = () =>
  inLibrary(async (library) => oldestFirst(await library.getAll("collections")));

const batchesOf = (id: string) => IDBKeyRange.bound([id], [id, Infinity]);

/** It replaces a collection of the same games, so that none counts twice. */
export async function addCollection(name: string, file: ImportedGames) {
  const collection = { ...named(name), ...indexOf(file) };
  const isSame = ({ keys }: typeof collection) =>
    keys.length === collection.keys.length && keys.every((key, at) => key === collection.keys[at]);
  const id = (await loadCollections()).find(isSame)?.id ?? collection.id;
  await inLibrary(async (library) => {
    const transaction = library.transaction(["collections", "games"], "readwrite");
    const puts: Promise<unknown>[] = [
      transaction.objectStore("collections").put({ ...collection, id }),
    ];
    for (let first = 0; first < file.games.length; first += BATCH)
      puts.push(
        transaction.objectStore("games").put(file.games.slice(first, first + BATCH), [id, first]),
      );
    await Promise.all([...puts, transaction.done]);
  });
}

export const removeCollection = (id: string) =>
  inLibrary(async (library) => {
    const transaction = library.transaction(["collections", "games"], "readwrite");
    await Promise.all([
      transaction.objectStore("collections").delete(id),
      transaction.objectStore("games").delete(batchesOf(id)),
      transaction.done,
    ]);
  });

export const loadGame = (id: string, game: number) =>
  inLibrary(
    async (library) => (await library.get("games", [id, game - (game % BATCH)]))?.[game % BATCH],
  );
