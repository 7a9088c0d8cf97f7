// The move tree: a game with its variations. It converts to and from Folkplay's `json` record.
import type { GameResult } from "../generated/messages";
import type { Tag } from "./tags";

type RecordMove = string | { move: string; tags?: Tag[]; variations?: RecordMove[][] };

export interface GameRecord {
  game: string;
  position: string | null;
  moves: RecordMove[];
  ending?: GameResult;
  players?: string[];
  tags?: Tag[];
}

/** A game and the position that it starts from. */
export type Start = Pick<GameRecord, "game" | "position">;

/** The position after a move. The first child is the main line. */
export interface TreeNode {
  move: string;
  tags: Tag[];
  parent: TreeNode | null;
  children: TreeNode[];
  /** How many moves lead here. */
  ply: number;
}

/** The child that a move leads to, which is added if it is new. */
export function addChild(parent: TreeNode, move: string) {
  const known = parent.children.find((child) => child.move === move);
  const node = known ?? { move, tags: [], parent, children: [], ply: parent.ply + 1 };
  if (!known) parent.children.push(node);
  return node;
}

function addLine(parent: TreeNode, steps: RecordMove[]) {
  for (const step of steps) {
    const { move, tags = [], variations = [] } = typeof step === "string" ? { move: step } : step;
    const node = addChild(parent, move);
    node.tags.push(...tags);
    for (const variation of variations) addLine(parent, variation);
    parent = node;
  }
}

export function treeOf(steps: RecordMove[]) {
  const root: TreeNode = { move: "", tags: [], parent: null, children: [], ply: 0 };
  addLine(root, steps);
  return root;
}

/** From the start, through this node, to the end of its line. A node's place in it is its ply. */
export function lineThrough(node: TreeNode) {
  const line = [];
  for (let at: TreeNode | null = node; at; at = at.parent) line.push(at);
  line.reverse();
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

export const movesOf = (line: TreeNode[]) => line.slice(1).map(({ move }) => move);

export const movesTo = (node: TreeNode) => movesOf(lineThrough(node).slice(0, node.ply + 1));

/** The other moves that were tried in place of a main move. */
export const variationsOf = (node: TreeNode) =>
  node.parent?.children[0] === node ? node.parent.children.slice(1) : [];

/** This node and its main line. */
export const lineFrom = (node: TreeNode) => lineThrough(node).slice(Math.max(node.ply, 1));

export const serialize = (node: TreeNode): RecordMove[] =>
  lineFrom(node).map((at) => {
    const [{ move, tags }, variations] = [at, variationsOf(at).map(serialize)];
    return tags.length + variations.length === 0 ? move : { move, tags, variations };
  });

/** The first move of the variation that holds this node; none on the main line. */
export function variationStart(node: TreeNode) {
  for (let at = node; at.parent; at = at.parent) if (at.parent.children[0] !== at) return at;
  return null;
}

function putAt(node: TreeNode, index: number) {
  const siblings = node.parent?.children;
  siblings?.splice(siblings.indexOf(node), 1);
  siblings?.splice(index, 0, node);
}

export function promoteToMain(node: TreeNode) {
  for (let branch = variationStart(node); branch; branch = variationStart(branch)) putAt(branch, 0);
}

/** What it takes to put a deleted line back. */
export interface Deletion {
  /** The moves from the root to the deleted node, inclusive. */
  moves: string[];
  /** Its place among its siblings. */
  index: number;
  steps: RecordMove[];
}

/** Takes a node out, with all that follows it. */
export function deleteNode(node: TreeNode): Deletion {
  const siblings = node.parent?.children ?? [];
  const index = siblings.indexOf(node);
  siblings.splice(index, 1);
  return { moves: movesTo(node), index, steps: serialize(node) };
}

/** Undoes `deleteNode`, and gives the node. Whatever has been added since stays. */
export function undelete(root: TreeNode, { moves, index, steps }: Deletion) {
  const node = moves.reduce(addChild, root);
  addLine(node.parent ?? root, steps);
  putAt(node, index);
  return node;
}
