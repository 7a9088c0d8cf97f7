import { expect, test } from "vitest";
import { pointLabel } from "./points";

test("columns are lettered for as long as letters last", () => {
  expect(pointLabel("7,7", { width: 15, height: 15 })).toBe("h8");
  expect(pointLabel("25,49", { width: 26, height: 50 })).toBe("z50");
  expect(pointLabel("26,0", { width: 27, height: 5 })).toBe("27-1");
});
