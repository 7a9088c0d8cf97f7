import { expect, test } from "vitest";
import { updatedSkill } from "./ladder";

/** The levels suggested to someone who always takes the suggestion. */
function climb(results: string, isLucky: boolean) {
  let skill = 0;
  const next = (result: string) => {
    skill = updatedSkill(skill, Math.round(skill), result === "W", isLucky);
    return Math.round(skill) + 1;
  };
  return Array.from(results, next).join("");
}

test("a win moves up, two losses move down, and the ends hold", () => {
  expect(climb("LLWWLWLL", false)).toBe("11233443");
  expect(climb("WWWWWWWWW", false)).toBe("234567888");
});

test("with cards it takes two wins", () => {
  expect(climb("WLWWLW", true)).toBe("111212");
});

test("only a telling result counts", () => {
  expect([
    updatedSkill(3, 1, true, false),
    updatedSkill(3, 6, false, false),
    updatedSkill(3, 6, true, false),
  ]).toEqual([3, 3, 7]);
});
