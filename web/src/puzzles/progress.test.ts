import { expect, test } from "vitest";
import { afterAttempt, dailyPuzzle, FRESH, nextPuzzle, type Progress } from "./progress";
import type { Puzzle } from "./puzzle";

const SET = Array.from(
  { length: 200 },
  (_, index) =>
    ({ game: "caro", position: null, moves: [String(index)], rating: 600 + 10 * index }) as Puzzle,
);

function attempt(progress: Progress, isSolved: (puzzle: Puzzle) => boolean) {
  const puzzle = nextPuzzle(SET, progress);
  if (!puzzle) throw new Error("the set has run out");
  return { puzzle, progress: afterAttempt(progress, puzzle, isSolved(puzzle)) };
}

test("the rating finds the level at which a person stops solving", () => {
  let progress = FRESH;
  for (let count = 0; count < 60; count++)
    progress = attempt(progress, ({ rating }) => Number(rating) < 1500).progress;
  expect(Math.abs(progress.rating - 1500)).toBeLessThan(120);
});

test("a failure comes back after five others, unrated, and then no more", () => {
  const first = attempt(FRESH, () => false);
  let { progress } = first;
  const served = [];
  for (let count = 0; count < 20; count++) {
    const next = attempt(progress, () => true);
    served.push([next.puzzle === first.puzzle, next.progress.rating === progress.rating]);
    progress = next.progress;
  }
  expect(served).toEqual(served.map((_, index) => [index === 5, index === 5]));
});

test("the puzzle of the day changes with the date alone", () => {
  const on = (day: number, hour: number) => dailyPuzzle(SET, new Date(2027, 0, day, hour));
  expect(on(4, 1)).toBe(on(4, 23));
  expect(on(4, 1)).not.toBe(on(5, 1));
});
