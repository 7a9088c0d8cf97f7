import { expect, test } from "vitest";
import { range } from "../../range";
import { histogram } from "./histogram";

test("every game is in one bin", () => {
  const bins = histogram(range(219).map((index) => [index + 7, 2]));
  expect(bins[0]).toEqual({ from: 0, to: 9, count: 6 });
  expect(bins.at(-1)).toEqual({ from: 220, to: 229, count: 12 });
  expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(438);
});

test("one length has one bin, and none has none", () => {
  expect(histogram([[9, 2]])).toEqual([{ from: 9, to: 9, count: 2 }]);
  expect(histogram([])).toEqual([]);
});
