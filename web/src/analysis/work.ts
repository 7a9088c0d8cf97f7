// What has been done on the board. It is found again by its address, so that Back loses nothing.
import { hrefOf, type Opening } from "./link";
import { lineThrough, treeOf, type GameRecord, type Node } from "./tree";

export interface Work {
  /** The address that it last had. */
  href: string;
  record: GameRecord;
  root: Node;
  /** The record's own main line. */
  given: Node[];
  reviewed: Node[] | null;
}

const MOST_KEPT = 20;

let kept: Work[] = [];

export function beginWork(record: GameRecord, hrefFor: (line: Node[]) => string): Work {
  const root = treeOf(record.moves);
  const given = lineThrough(root);
  const work = { href: hrefFor(given), record, root, given, reviewed: null };
  kept = [work, ...kept].slice(0, MOST_KEPT);
  return work;
}

/** A link holds one line, which is all that there is after a reload. */
export function workAt(opening: Opening) {
  const [href, { game, position, moves }] = [hrefOf(opening), opening];
  return (
    kept.find((work) => work.href === href) ?? beginWork({ game, position, moves }, () => href)
  );
}
