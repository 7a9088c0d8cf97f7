import { expect, test } from "vitest";
import { niceScale } from "./scale";

test("an axis runs between round numbers", () => {
  const { ticks, at } = niceScale([130, -170, 12]);
  expect(ticks).toEqual([-200, -100, 0, 100, 200]);
  expect([-200, 0, 150].map(at)).toEqual([0, 50, 87.5]);
});

test("counts get whole ticks, and one value still gets an axis", () => {
  expect(niceScale([0, 2], 1).ticks).toEqual([0, 1, 2]);
  expect(niceScale([0, 0]).ticks).toEqual([0, 1]);
});
