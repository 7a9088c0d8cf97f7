import { expect, test } from "vitest";
import { stepBack, traceTo, type Chains } from "./tracing";

const trace = (dots: string) => Array.from(dots).reduce<Chains>(traceTo, []);
const shown = (chains: Chains) => chains.map((chain) => chain.join("")).join(" ");

test.each([
  ["abcda", "abcda"],
  ["abcdaaef", "abcda aef"],
  ["abcc", "ab"],
  ["abcdb", "ab"],
  ["aba", "a"],
  ["aa", ""],
])("tapping %s draws %s", (dots, chains) => {
  expect(shown(trace(dots))).toBe(chains);
});

test("stepping back drops a dot, then reopens the chain before", () => {
  const once = stepBack(trace("abcdae"));
  expect([shown(once), shown(stepBack(once))]).toEqual(["abcda", "abcd"]);
  expect(stepBack([])).toEqual([]);
});
