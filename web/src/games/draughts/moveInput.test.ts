import { expect, test } from "vitest";
import { applyClick, completed, extendPath, jumpedOn, nextSquares } from "./moveInput";

const LOOP = [
  { move: "22x22", path: [22, 15, 6, 13, 22], captured: [18, 10, 9, 17] },
  { move: "22x22", path: [22, 13, 6, 15, 22], captured: [17, 9, 10, 18] },
];

test("a circular capture may be run either way, and ends where it began", () => {
  expect(nextSquares(LOOP, [22])).toEqual([15, 13]);
  expect(jumpedOn(LOOP, [22, 13, 6])).toEqual([17, 9]);
  expect(completed(LOOP, [22])).toBeUndefined();
  expect(extendPath(LOOP, [22, 13, 6, 15], 22)).toEqual(LOOP[1]?.path);
});

test("another piece may be picked only before the first jump", () => {
  const ways = [...LOOP, { move: "30x14", path: [30, 23, 14], captured: [26, 18] }];
  expect(extendPath(ways, [22], 30)).toEqual([30]);
  expect(extendPath(ways, [22, 15], 30)).toBeNull();
});

test("the last square is enough when the ways to it are one move", () => {
  const ways = [{ move: "30x14", path: [30, 23, 14], captured: [26, 18] }];
  expect(applyClick(ways, { path: [30], goal: null }, 14)?.path).toEqual([30, 23, 14]);
  expect(applyClick(ways, { path: [], goal: null }, 14)).toBeNull();
  expect(applyClick(LOOP, { path: [22, 13], goal: null }, 22)?.path).toEqual(LOOP[1]?.path);
  // Touching the piece again, as a drag does, plays nothing.
  expect(applyClick(LOOP, { path: [22], goal: null }, 22)?.path).toEqual([22]);
});

test("different moves to one square are followed to their fork, where one choice settles it", () => {
  const ways = [
    { move: "left", path: [31, 22, 13, 6], captured: [26, 17, 9] },
    { move: "right", path: [31, 22, 15, 6], captured: [26, 18, 10] },
  ];
  const atFork = { path: [31, 22], goal: 6 };
  expect(applyClick(ways, { path: [31], goal: null }, 6)).toEqual(atFork);
  expect(applyClick(ways, atFork, 15)?.path).toEqual([31, 22, 15, 6]);
});
