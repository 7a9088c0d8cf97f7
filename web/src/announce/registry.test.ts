import { expect, test } from "vitest";
import type { Snapshot } from "../generated/messages";
import { announcementsSince } from "./registry";
import { tableAfter } from "./fixtures";

const told = (before: Snapshot, table: Snapshot) =>
  announcementsSince(before, table).map(({ text }) => text);

test("a move and a quick reply are both told, and only once", () => {
  expect(told(tableAfter(0), tableAfter(2))).toEqual([
    "Ana played Black on a1",
    "Rui played White on b1",
  ]);
  expect(told(tableAfter(2), tableAfter(2))).toEqual([]);
});

test("a jump tells only where it ends", () => {
  expect(told(tableAfter(0), tableAfter(9))).toEqual(["Ana played Black on i1"]);
  expect(told(tableAfter(9), tableAfter(2))).toEqual(["Back to the position after move 2"]);
});

test("a rematch is no takeback", () => {
  expect(told(tableAfter(9), tableAfter(1, { round: 1 }))).toEqual([
    "A new game begins",
    "Ana played Black on a1",
  ]);
});
