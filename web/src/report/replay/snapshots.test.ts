import { expect, test } from "vitest";
import { turnText } from "../../table/seats";
import { player, replay, summary } from "../fixtures";
import { firstChoice, snapshotAt } from "./snapshots";

const GAME = replay({
  players: [1, 0],
  winner: 2,
  start: { rows: ["a", "b"], log: [] },
  steps: [
    [null, "deal", [[["log", 0], { seat: null }]]],
    [1, "x", [[["rows", 1], "c"]]],
    [2, "y", [[[], "whole"]]],
  ],
});

function at(ply: number, game = GAME) {
  const report = { name: "", family: "", title: "", course: [], lengths: [], replays: [game] };
  return snapshotAt({ ...report, summary: summary([player("Ana"), player("Rui")]) }, game, ply);
}

test("changes build each view, and leave the earlier ones alone", () => {
  expect(at(3).board).toBe("whole");
  expect(at(2).board).toEqual({ rows: ["a", "c"], log: [{ seat: null }] });
  expect(at(0).board).toEqual({ rows: ["a", "b"], log: [] });
});

test("the turn is named, and the result waits for the end", () => {
  expect([0, 1, 2, 3].map((ply) => turnText(at(ply)))).toEqual([
    "",
    "Rui to play",
    "Ana to play",
    "",
  ]);
  expect(at(2).result).toBeNull();
  expect(at(3).result).toEqual({ winner: 2, reason: "board" });
});

test("partners are told apart", () => {
  const { seats } = at(0, { ...GAME, sides: [1, 2, 1, 2] });
  expect(seats.map(({ name }) => name)).toEqual(["Rui #1", "Ana #2", "Rui #3", "Ana #4"]);
});

test("a replay opens at the first free choice", () => {
  expect([0, 2, 3].map((opening) => firstChoice({ ...GAME, opening }))).toEqual([1, 2, 3]);
});
