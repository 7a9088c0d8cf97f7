import { expect, test } from "vitest";
import type { Snapshot } from "../generated/messages";
import { newsSince } from "./registry";
import { after } from "./samples";

const told = (before: Snapshot, table: Snapshot) =>
  newsSince(before, table).map(({ text }) => text);

test("a move and a quick reply are both told, and only once", () => {
  expect(told(after(0), after(2))).toEqual(["Ana played Black on a1", "Rui played White on b1"]);
  expect(told(after(2), after(2))).toEqual([]);
});

test("a jump tells only where it ends", () => {
  expect(told(after(0), after(9))).toEqual(["Ana played Black on i1"]);
  expect(told(after(9), after(2))).toEqual(["Back to the position after move 2"]);
});

test("a rematch is no takeback", () => {
  expect(told(after(9), after(1, { round: 1 }))).toEqual([
    "A new game begins",
    "Ana played Black on a1",
  ]);
});
