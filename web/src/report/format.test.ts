import { expect, test } from "vitest";
import { compact, percent, points, signed } from "./format";

test("figures are short, and a missing one is a dash", () => {
  expect([12.4, -0.2, -1200].map(signed)).toEqual(["+12", "0", "−1,200"]);
  expect([0.00123, 0.1 + 0.2, 1234567, null].map(compact)).toEqual([
    "0.00123",
    "0.3",
    "1.23M",
    "–",
  ]);
  expect([0, 0.5, 3.5].map(points)).toEqual(["0", "½", "3½"]);
  expect(percent(2 / 3)).toBe("66.7%");
});
