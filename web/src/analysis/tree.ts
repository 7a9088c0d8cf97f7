// A game with its variations, to walk about in. It comes from Folkplay's `json` record, and goes back to it.
import type { Verdict } from "../generated/messages";
import type { Tag } from "./tags";

type Step = string | { move: string; tags?: Tag[]; variations?: Step[][] };

export interface GameRecord {
  game: string;
  position: string | null;
  moves: Step[];
  ending?: Verdict;
  players?: string[];
  tags?: Tag[];
}

/** The position after a move. The first child is the main line. */
export interface Node {
  move: string;
  tags: Tag[];
  parent: Node | null;
  children: Node[];
  /** How many moves lead here. */
  ply: number;
}

/** The child that a move leads to, which is added if it is new. */
export function follow(parent: Node, move: string) {
  const known = parent.children.find((child) => child.move === move);
  const node = known ?? { move, tags: [], parent, children: [], ply: parent.ply + 1 };
  if (!known) parent.children.push(node);
  return node;
}

function graft(parent: Node, steps: Step[]) {
  for (const step of steps) {
    const { move, tags = [], variations = [] } = typeof step === "string" ? { move: step } : step;
    const node = follow(parent, move);
    node.tags.push(...tags);
    for (const variation of variations) graft(parent, variation);
    parent = node;
  }
}

export function treeOf(steps: Step[]) {
  const root: Node = { move: "", tags: [], parent: null, children: [], ply: 0 };
  graft(root, steps);
  return root;
}

/** From the start, through this node, to the end of its line. A node's place in it is its ply. */
export function lineThrough(node: Node) {
  const line = [];
  for (let at: Node | null = node; at; at = at.parent) line.push(at);
  line.reverse();
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

export const movesOf = (line: Node[]) => line.slice(1).map(({ move }) => move);

export const movesTo = (node: Node) => movesOf(lineThrough(node).slice(0, node.ply + 1));

/** The other moves that were tried in place of a main move. */
export const rivalsOf = (node: Node) =>
  node.parent?.children[0] === node ? node.parent.children.slice(1) : [];

/** This node and its main line. */
export const lineFrom = (node: Node) => lineThrough(node).slice(Math.max(node.ply, 1));

export const stepsFrom = (node: Node): Step[] =>
  lineFrom(node).map((at) => {
    const [{ move, tags }, variations] = [at, rivalsOf(at).map(stepsFrom)];
    return tags.length + variations.length === 0 ? move : { move, tags, variations };
  });

/** The first move of the variation that holds this node; none on the main line. */
export function branchOf(node: Node) {
  for (let at = node; at.parent; at = at.parent) if (at.parent.children[0] !== at) return at;
  return null;
}

function putAt(node: Node, index: number) {
  const siblings = node.parent?.children;
  siblings?.splice(siblings.indexOf(node), 1);
  siblings?.splice(index, 0, node);
}

export function makeMain(node: Node) {
  for (let branch = branchOf(node); branch; branch = branchOf(branch)) putAt(branch, 0);
}

/** What it takes to put a deleted line back. */
export interface Deletion {
  /** The way to its first move, with that move. */
  moves: string[];
  /** Its place among its siblings. */
  index: number;
  steps: Step[];
}

/** Takes a node out, with all that follows it. */
export function prune(node: Node): Deletion {
  const siblings = node.parent?.children ?? [];
  const index = siblings.indexOf(node);
  siblings.splice(index, 1);
  return { moves: movesTo(node), index, steps: stepsFrom(node) };
}

/** Undoes `prune`, and gives the node. Whatever has been added since stays. */
export function restore(root: Node, { moves, index, steps }: Deletion) {
  const node = moves.reduce(follow, root);
  graft(node.parent ?? root, steps);
  putAt(node, index);
  return node;
}
