import { expect, test } from "vitest";
import { commentIn } from "./tags";
import {
  follow,
  lineThrough,
  makeMain,
  movesOf,
  movesTo,
  prune,
  restore,
  stepsFrom,
  treeOf,
} from "./tree";

const tags = [{ name: "C", values: ["Hm"] }];
const STEPS = [
  "a",
  { move: "b", tags, variations: [["c", { move: "d", variations: [["e"]] }]] },
  "f",
];

test("a record survives the way through a tree", () => {
  const root = treeOf(STEPS);
  expect(movesOf(lineThrough(root))).toEqual(["a", "b", "f"]);
  expect(lineThrough(root).map((node) => commentIn(node.tags))).toEqual(["", "", "Hm", ""]);
  expect(treeOf(stepsFrom(root))).toEqual(root);
  expect(stepsFrom(treeOf([]))).toEqual([]);
});

test("a variation of a variation becomes the main line, and nothing is lost", () => {
  const root = treeOf(STEPS);
  const deep = ["a", "c", "e"].reduce(follow, root);
  expect(movesTo(deep)).toEqual(["a", "c", "e"]);
  makeMain(deep);
  expect(movesOf(lineThrough(root))).toEqual(["a", "c", "e"]);
  expect(deep.parent?.children.map(({ move }) => move)).toEqual(["e", "d"]);
  expect(follow(root, "a").children.map(({ move }) => move)).toEqual(["c", "b"]);
});

test("deletions are undone in place, and keep what was added since", () => {
  const root = treeOf(STEPS);
  const deletions = ["b", "c"].map((move) => prune(["a", move].reduce(follow, root)));
  expect(stepsFrom(root)).toEqual(["a"]);
  follow(follow(root, "a"), "x");
  for (const deletion of deletions.reverse()) restore(root, deletion);

  const expected = treeOf(STEPS);
  follow(follow(expected, "a"), "x");
  expect(stepsFrom(root)).toEqual(stepsFrom(expected));
});
