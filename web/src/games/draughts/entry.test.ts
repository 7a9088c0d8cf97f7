import { expect, test } from "vitest";
import { completed, extended, jumpedOn, nextSquares } from "./entry";

const LOOP = [
  { move: "22x22", path: [22, 15, 6, 13, 22], captured: [18, 10, 9, 17] },
  { move: "22x22", path: [22, 13, 6, 15, 22], captured: [17, 9, 10, 18] },
];

test("a circular capture may be run either way, and ends where it began", () => {
  expect(nextSquares(LOOP, [22])).toEqual([15, 13]);
  expect(jumpedOn(LOOP, [22, 13, 6])).toEqual([17, 9]);
  expect(completed(LOOP, [22])).toBeUndefined();
  expect(extended(LOOP, [22, 13, 6, 15], 22)).toEqual(LOOP[1]?.path);
});

test("another piece may be picked only before the first jump", () => {
  const ways = [...LOOP, { move: "30x14", path: [30, 23, 14], captured: [26, 18] }];
  expect(extended(ways, [22], 30)).toEqual([30]);
  expect(extended(ways, [22, 15], 30)).toBeNull();
});
