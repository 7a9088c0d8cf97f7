// Studies and the explorer's collections, in IndexedDB. Browsers hold these, so no field may change.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { StoredAnalysis } from "./analysis/state";
import { words } from "./analysis/words";
import type { GameIndex } from "./explorer/gameIndex";
import type { ImportedGame } from "./generated/messages";

interface Named {
  id: string;
  name: string;
  /** When it was made, in milliseconds since 1970. Lists are in this order. */
  time: number;
}

export type Study = Named;

export interface Chapter extends Named {
  study: string;
  /** Counts the changes, so that a tab notices those of another. */
  revision: number;
  analysis: StoredAnalysis;
}

export type Collection = Named & GameIndex;

interface Schema extends DBSchema {
  studies: { key: string; value: Study };
  chapters: { key: string; value: Chapter; indexes: { study: string } };
  collections: { key: string; value: Collection };
  /** By collection, and by the number of the first game. */
  games: { key: [string, number]; value: ImportedGame[] };
}

/** Sites that share an origin keep theirs apart. */
const open = () =>
  openDB<Schema>(`folkplay library ${new URL(".", location.href).pathname}`, 1, {
    upgrade(database) {
      database.createObjectStore("studies", { keyPath: "id" });
      database.createObjectStore("chapters", { keyPath: "id" }).createIndex("study", "study");
      database.createObjectStore("collections", { keyPath: "id" });
      database.createObjectStore("games");
    },
    terminated: () => (connection = null),
  });

/** It stays open, so that a change is on its way before a reload can come. */
let connection: ReturnType<typeof open> | null = null;

export async function inLibrary<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  try {
    return await work(await (connection ??= open()));
  } catch (cause) {
    connection = null;
    throw new Error(words.noStorage, { cause });
  }
}

export const named = (name: string): Named => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join(""),
  name,
  time: Date.now(),
});

export const oldestFirst = <Item extends Named>(items: Item[]) =>
  items.toSorted((a, b) => a.time - b.time);
