import { expect, test } from "vitest";
import type { Action, PastGame, Setup, Snapshot } from "../generated/messages";
import { setStored } from "../stored";
import { words } from "../words";
import { keepPending, recallPending } from "./pending";
import { initial, reduce, type Event } from "./state";

const create: Event = { type: "sent", request: { type: "create", setup: {} as Setup } };
const table = (id: string): Event => ({
  type: "table",
  id,
  code: null,
  table: {} as Snapshot,
  trouble: null,
});
const after = (...events: Event[]) => events.reduce(reduce, initial);

test("a late move at the old table is not taken for the new one", () => {
  expect(after(table("old"), create, table("old"))).toMatchObject({
    creating: true,
    created: null,
  });
  expect(after(table("old"), create, table("new"))).toMatchObject({
    creating: false,
    created: "new",
  });
});

test("a code may lead back to the table that was left", () => {
  const enter: Event = { type: "sent", request: { type: "enter", code: "12345" } };
  expect(after(create, table("one"), enter).created).toBeNull();
  expect(after(create, table("one"), enter, table("one")).created).toBe("one");
});

/** A table where seat 1 looks on, after these moves by each seat in turn. */
const seen = (moves: string[], rest: Partial<Snapshot> = {}): Event => ({
  type: "table",
  id: "one",
  code: null,
  table: {
    round: 0,
    viewer: 1,
    result: null,
    moves: moves.map((move, ply) => ({ seat: 1 + (ply % 2), move })),
    ...rest,
  } as Snapshot,
  trouble: null,
});
const act = (action: Action): Event => ({ type: "sent", request: { type: "act", action } });
const play = (move: string) => act({ type: "move", move, plies: 2 });
const cut: Event = { type: "status", status: "down" };
const afterMove = (...events: Event[]) => after(seen(["a", "b"]), play("c"), ...events);

test("the first move of a turn is pending for as long as its position stands", () => {
  const { pending } = afterMove(play("d"), cut, seen(["a", "b"]));
  expect(pending?.action).toMatchObject({ move: "c" });
  expect(afterMove(cut, seen(["a", "b", "c", "d"]))).toMatchObject({ pending: null, error: null });
});

test.each([
  ["a takeback", seen(["a", "x"])],
  ["a rematch", seen(["a", "b"], { round: 1 })],
  ["a loss on time", seen(["a", "b"], { result: { winner: 2, reason: "time" } })],
])("a move is taken back when %s in a cut leaves as many plies", (_, snapshot) => {
  expect(afterMove(cut, snapshot)).toMatchObject({ pending: null, error: words.moveNotPlayed });
});

const refusal = { type: "error", error: { code: "seat-taken", arguments: {} } } as const;

test("a move that was refused, or undone by its maker, is not sent again", () => {
  expect(afterMove(refusal).pending).toBeNull();
  expect(afterMove(act({ type: "undo" }), cut, seen(["a", "b"])).pending).toBeNull();
});

test("a move that is recalled after a reload is settled by the first snapshot", () => {
  const { pending } = afterMove();
  if (pending) keepPending(pending);
  const move = recallPending("one");
  const reloaded = (snapshot: Event) => move && after({ type: "recalled", move }, snapshot);
  expect(reloaded(seen(["a", "b"]))).toMatchObject({ pending, stale: false });
  expect(reloaded(seen(["a", "b", "c"]))).toMatchObject({ pending: null, error: null });
  expect(reloaded(seen(["a"]))).toMatchObject({ pending: null, error: words.moveNotPlayed });

  setStored("pending.one", '{"action":{"type":"resign"}}');
  expect(recallPending("one")).toBeNull();
});

test("a removed game leaves the list and the first screen, and no older one is skipped", () => {
  const games = [0, 1].map((round) => ({ id: { table: "one", round } }) as PastGame);
  const listed: Event = { type: "history", skip: 0, games, next: 2 };
  const removed: Event = { type: "removed", game: { table: "one", round: 0 } };
  expect(after(seen([]), listed, removed)).toMatchObject({
    seated: null,
    history: { games: games.slice(1), next: 1 },
  });
});

test("a refusal or a lost connection frees the start buttons", () => {
  expect(after(create, refusal)).toMatchObject({
    creating: false,
    error: "That seat is taken",
  });
  expect(after(create, { type: "status", status: "down" }).creating).toBe(false);
});
