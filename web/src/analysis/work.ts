// All that has been done on the board, and the form in which the browser keeps it.
import type { Snapshot, Verdict } from "../generated/messages";
import type { Findings } from "../review/useReview";
import { sidesOf } from "../table/seats";
import { hrefOf, type Opening } from "./link";
import { withoutResult } from "./tags";
import {
  follow,
  lineThrough,
  movesOf,
  movesTo,
  stepsFrom,
  treeOf,
  type Deletion,
  type GameRecord,
  type Node,
} from "./tree";

export interface Work {
  record: Omit<GameRecord, "moves">;
  root: Node;
  /** The record's own main line, which is the one that its result belongs to. */
  given: string[];
  /** By seat; there may be too few. */
  names: string[];
  /** The seat to look from. */
  seat: number | null;
  cursor: Node;
  reviewed: Node[] | null;
  /** Null until the review is complete. */
  findings: Findings | null;
  /** The latest last. */
  deletions: Deletion[];
  /** Whether the tree has been changed since it came from its file or link. */
  isEdited: boolean;
}

/** This is in people's browsers, so its form stays. */
export interface StoredWork extends Omit<Work, "record" | "root" | "cursor" | "reviewed"> {
  record: GameRecord;
  cursor: string[];
  reviewed: string[] | null;
}

export function toStored({ record, root, cursor, reviewed, ...rest }: Work): StoredWork {
  return {
    ...rest,
    record: { ...record, moves: stepsFrom(root) },
    cursor: movesTo(cursor),
    reviewed: reviewed && movesOf(reviewed),
  };
}

export function fromStored(stored: StoredWork): Work {
  const { record, given, names, seat, cursor, reviewed, findings, deletions, isEdited } = stored;
  const { moves, ...header } = record;
  const root = treeOf(moves);
  return {
    ...{ record: header, root, seat, findings, isEdited },
    ...{ given: [...given], names: [...names], deletions: [...deletions] },
    cursor: cursor.reduce(follow, root),
    reviewed: reviewed && lineThrough(reviewed.reduce(follow, root)).slice(0, reviewed.length + 1),
  };
}

export function workOfRecord({ moves, ...record }: GameRecord, names: string[]): Work {
  const root = treeOf(moves);
  const main = lineThrough(root);
  return {
    ...{ record, root, names, given: movesOf(main), cursor: main.at(-1) ?? root },
    ...{ seat: null, reviewed: null, findings: null, deletions: [], isEdited: false },
  };
}

export function workOfLink(opening: Opening): Work {
  const { game, position, moves, ending, ply, names, seat, task } = opening;
  const work = workOfRecord({ game, position, moves, ending: ending ?? undefined }, names);
  const main = lineThrough(work.root);
  return {
    ...work,
    seat,
    cursor: main[ply] ?? work.root,
    reviewed: task === "review" ? main : null,
  };
}

/** Whether there is nothing that its link would not bring back. */
export const isBlank = ({ root, record, deletions }: Work) =>
  root.children.length + deletions.length === 0 && !record.tags;

const beginsGiven = ({ given }: Work, moves: string[]) =>
  moves.every((move, index) => move === given[index]);

const isGiven = (work: Work, line: Node[]) =>
  line.length === work.given.length + 1 && beginsGiven(work, movesOf(line));

/** The link to the cursor's place. */
export function linkTo(work: Work) {
  const { record, cursor, names, seat } = work;
  const line = lineThrough(cursor);
  const ending = isGiven(work, line) ? record.ending : null;
  return hrefOf({ ...record, moves: movesOf(line), ply: cursor.ply, names, seat, ending });
}

/** A record that goes on past a draw, or ends otherwise, shows that nobody claimed it. */
export function resultAt(work: Work, node: Node, onTheBoard: Verdict | null) {
  if (!onTheBoard || !beginsGiven(work, movesTo(node))) return onTheBoard;
  return node.ply === work.given.length ? (work.record.ending ?? onTheBoard) : null;
}

/** Whether the record has an ending that its main line no longer leads to. */
export const hasLeftEnding = (work: Work) =>
  work.record.ending !== undefined && !isGiven(work, lineThrough(work.root));

/** The record to write to a file. `table` is any position of the game. */
export function exported(work: Work, table: Snapshot): GameRecord {
  const { record, root, names } = work;
  const teamOf = (side: number) =>
    names.filter((name, index) => name && table.seats[index]?.side === side).join(" & ");
  return {
    ...record,
    moves: stepsFrom(root),
    players: record.players ?? (names.some(Boolean) ? sidesOf(table).map(teamOf) : []),
    ...(!isGiven(work, lineThrough(root)) && {
      ending: undefined,
      tags: withoutResult(record.tags ?? []),
    }),
  };
}
