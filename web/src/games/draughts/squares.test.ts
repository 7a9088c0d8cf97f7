import { expect, test } from "vitest";
import { moveName, coordsOf, squareAt, squaresOf } from "./squares";

test("moves are written as the variant's players write them", () => {
  expect(moveName("29x22x4", { size: 8, algebraic: true })).toBe("a1xc3xh8");
  expect(moveName("32-28", { size: 10, algebraic: false })).toBe("32-28");
});

test.each([false, true])("each square is found where it is drawn, turned: %s", (turned) => {
  const layout = { size: 10, algebraic: false, turned };
  const all = squaresOf(10);
  expect(all.map((square) => squareAt(coordsOf(square, layout), layout))).toEqual(all);
  expect(squareAt({ x: 0, y: 9 }, layout)).toBe(turned ? 5 : 46);
  expect(squareAt({ x: 0, y: 0 }, layout)).toBeNull();
  expect(squareAt({ x: 10, y: 1 }, layout)).toBeNull();
});
