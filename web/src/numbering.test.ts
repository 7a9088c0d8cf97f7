import { expect, test } from "vitest";
import type { Snapshot } from "./generated/messages";
import { moveNumber } from "./numbering";

function labels(family: string, mover: string, seats: number[]) {
  const moves = seats.map((seat) => ({ seat, move: "" }));
  const table = { family, moves, board: { first: "white", mover } } as Snapshot;
  return [0, 1, 2].map((plies) => moveNumber(table, plies).label).join(" ");
}

test("draughts moves are numbered in pairs, from any position of the game", () => {
  expect(labels("draughts", "white", [])).toBe("1. 1... 2.");
  expect(labels("draughts", "black", [1])).toBe("1. 1... 2.");
  expect(labels("draughts", "black", [])).toBe("1... 2. 2...");
  expect(labels("draughts", "white", [2])).toBe("1... 2. 2...");
});

test("other games number every move", () => {
  expect(labels("gomoku", "", [])).toBe("1. 2. 3.");
});
