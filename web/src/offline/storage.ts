// Games and lessons, in IndexedDB. What cannot be stored lasts until the page is closed.
import { openDB, type DBSchema } from "idb";
import type { GameId } from "../generated/messages";
import type { Bytes } from "./engine";
import { report } from "./toPage";
import { ROOT } from "./root";

export interface Row extends GameId {
  /** In milliseconds since 1970. */
  started: number;
  /** The table as JSON, with a version of its own. */
  state: string;
}

interface Schema extends DBSchema {
  games: { key: [string, number]; value: Row };
  kept: { key: string; value: { name: string; bytes: Bytes } };
}

let hasWarned = false;

export function warnOfStorage() {
  if (!hasWarned) report({ type: "unstored" });
  hasWarned = true;
}

/** Sites that share an origin keep their games apart. */
const open = async () =>
  openDB<Schema>(`folkplay ${ROOT.pathname}`, 1, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: ["table", "round"] });
      database.createObjectStore("kept", { keyPath: "name" });
    },
  });

/** A connection of its own each time: a phone closes those of a page that has been hidden for long. */
async function use<Result>(work: (database: Awaited<ReturnType<typeof open>>) => Promise<Result>) {
  try {
    const database = await open();
    return await work(database).finally(() => database.close());
  } catch {
    warnOfStorage();
    return null;
  }
}

const unstored = { games: new Map<string, Row>(), kept: new Map<string, Bytes>() };

const keyOf = ({ table, round }: GameId) => `${table}/${round}`;

/** Says false, and stores nothing, if what is there is not what this row follows from. */
export async function storeGame(row: Row, from: Partial<Row>) {
  const isStored = await use(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const there = await store.get([row.table, row.round]);
    const isOwn = there?.round === from.round && there?.state === from.state;
    const isFree = !there || isOwn || unstored.games.has(keyOf(row));
    await Promise.all([isFree && store.put(row), done]);
    return isFree;
  });
  if (isStored === null) unstored.games.set(keyOf(row), row);
  else unstored.games.delete(keyOf(row));
  return isStored ?? true;
}

export async function deleteGame(game: GameId) {
  unstored.games.delete(keyOf(game));
  await use((it) => it.delete("games", [game.table, game.round]));
}

/** Those of one table, or all; newest first. */
export async function storedGames(table?: string) {
  const range = () => (table === undefined ? null : IDBKeyRange.bound([table], [table, Infinity]));
  const stored = (await use((it) => it.getAll("games", range()))) ?? [];
  const rows = [
    ...stored.filter((row) => !unstored.games.has(keyOf(row))),
    ...unstored.games.values(),
  ];
  const isWanted = (row: Row) => table === undefined || row.table === table;
  // Within a table, rounds keep their order whatever the device's clock has done.
  return rows
    .filter(isWanted)
    .sort((a, b) => (table === undefined ? b.started - a.started : b.round - a.round));
}

export async function keep(name: string, bytes: Bytes) {
  unstored.kept.set(name, bytes);
  if (await use((it) => it.put("kept", { name, bytes }))) unstored.kept.delete(name);
}

export async function allKept() {
  const stored = (await use((it) => it.getAll("kept"))) ?? [];
  return new Map([...stored.map(({ name, bytes }) => [name, bytes] as const), ...unstored.kept]);
}
