import { expect, test } from "vitest";
import { commentIn } from "./tags";
import {
  addChild,
  lineThrough,
  promoteToMain,
  movesOf,
  movesTo,
  deleteNode,
  undelete,
  serialize,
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
  expect(treeOf(serialize(root))).toEqual(root);
  expect(serialize(treeOf([]))).toEqual([]);
});

test("a variation of a variation becomes the main line, and nothing is lost", () => {
  const root = treeOf(STEPS);
  const deep = ["a", "c", "e"].reduce(addChild, root);
  expect(movesTo(deep)).toEqual(["a", "c", "e"]);
  promoteToMain(deep);
  expect(movesOf(lineThrough(root))).toEqual(["a", "c", "e"]);
  expect(deep.parent?.children.map(({ move }) => move)).toEqual(["e", "d"]);
  expect(addChild(root, "a").children.map(({ move }) => move)).toEqual(["c", "b"]);
});

test("deletions are undone in place, and keep what was added since", () => {
  const root = treeOf(STEPS);
  const deletions = ["b", "c"].map((move) => deleteNode(["a", move].reduce(addChild, root)));
  expect(serialize(root)).toEqual(["a"]);
  addChild(addChild(root, "a"), "x");
  for (const deletion of deletions.reverse()) undelete(root, deletion);

  const expected = treeOf(STEPS);
  addChild(addChild(expected, "a"), "x");
  expect(serialize(root)).toEqual(serialize(expected));
});
