// The state of an analysis, and the form in which the browser stores it.
import type { Snapshot, GameResult } from "../generated/messages";
import { shownName } from "../i18n/names";
import type { ReviewResult } from "../review/useReview";
import { sidesOf } from "../table/seats";
import { analysisHref, type AnalysisLink } from "./link";
import { withoutResult } from "./tags";
import type { Deletion, GameRecord, TreeNode } from "./tree";
import { addChild, lineThrough, movesOf, movesTo, serialize, treeOf } from "./tree";

export interface AnalysisState {
  record: Omit<GameRecord, "moves">;
  root: TreeNode;
  /** The record's own main line, which is the one that its result belongs to. */
  given: string[];
  /** By seat; there may be too few. */
  names: string[];
  /** The seat to look from. */
  seat: number | null;
  cursor: TreeNode;
  reviewed: TreeNode[] | null;
  /** Null until the review is complete. */
  findings: ReviewResult | null;
  /** The latest last. */
  deletions: Deletion[];
  /** Whether the tree has been changed since it came from its file or link. */
  isEdited: boolean;
}

/** Browsers hold data in this form, so its fields must not change. */
export interface StoredAnalysis extends Omit<
  AnalysisState,
  "record" | "root" | "cursor" | "reviewed"
> {
  record: GameRecord;
  cursor: string[];
  reviewed: string[] | null;
}

export function toStored(state: AnalysisState): StoredAnalysis {
  const { record, root, cursor, reviewed, ...rest } = state;
  return {
    ...rest,
    record: { ...record, moves: serialize(root) },
    cursor: movesTo(cursor),
    reviewed: reviewed && movesOf(reviewed),
  };
}

export function fromStored(stored: StoredAnalysis): AnalysisState {
  const { record, given, names, seat, cursor, reviewed, findings, deletions, isEdited } = stored;
  const { moves, ...header } = record;
  const root = treeOf(moves);
  return {
    ...{ record: header, root, seat, findings, isEdited },
    ...{ given: [...given], names: [...names], deletions: [...deletions] },
    cursor: cursor.reduce(addChild, root),
    reviewed:
      reviewed && lineThrough(reviewed.reduce(addChild, root)).slice(0, reviewed.length + 1),
  };
}

export function fromRecord({ moves, ...record }: GameRecord, names: string[]): AnalysisState {
  const root = treeOf(moves);
  const main = lineThrough(root);
  return {
    ...{ record, root, names, given: movesOf(main), cursor: main.at(-1) ?? root },
    ...{ seat: null, reviewed: null, findings: null, deletions: [], isEdited: false },
  };
}

export function fromLink(link: AnalysisLink): AnalysisState {
  const { game, position, moves, ending, ply, names, seat, task } = link;
  const state = fromRecord({ game, position, moves, ending: ending ?? undefined }, names);
  const main = lineThrough(state.root);
  return {
    ...state,
    seat,
    cursor: main[ply] ?? state.root,
    reviewed: task === "review" ? main : null,
  };
}

/** Whether there is nothing to save beyond what its link holds. */
export const isBlank = ({ root, record, deletions }: AnalysisState) =>
  root.children.length + deletions.length === 0 && !record.tags;

const followsRecord = ({ given }: AnalysisState, moves: string[]) =>
  moves.every((move, index) => move === given[index]);

const isRecordLine = (state: AnalysisState, line: TreeNode[]) =>
  line.length === state.given.length + 1 && followsRecord(state, movesOf(line));

/** The link to the cursor's place. */
export function toHref(state: AnalysisState) {
  const { record, cursor, names, seat } = state;
  const line = lineThrough(cursor);
  const ending = isRecordLine(state, line) ? record.ending : null;
  return analysisHref({ ...record, moves: movesOf(line), ply: cursor.ply, names, seat, ending });
}

/** The result at a node. If the record plays on past a draw by rule, nobody claimed that draw. */
export function resultAt(state: AnalysisState, node: TreeNode, onTheBoard: GameResult | null) {
  if (!onTheBoard || !followsRecord(state, movesTo(node))) return onTheBoard;
  return node.ply === state.given.length ? (state.record.ending ?? onTheBoard) : null;
}

/** Whether the record has an ending that its main line no longer leads to. */
export const isEndingStale = (state: AnalysisState) =>
  state.record.ending !== undefined && !isRecordLine(state, lineThrough(state.root));

/** The same state, with its record naming each side's players. `table` is any position of the game. */
export function withPlayers(state: AnalysisState, table: Snapshot): AnalysisState {
  const [{ record }, names] = [state, state.names.map(shownName)];
  const teamOf = (side: number) =>
    names.filter((name, index) => name && table.seats[index]?.side === side).join(" & ");
  const players = record.players ?? (names.some(Boolean) ? sidesOf(table).map(teamOf) : []);
  return { ...state, record: { ...record, players } };
}

/** What to write to a file: the record, and what the review says of its main line. */
export function exported(state: AnalysisState) {
  const [{ record, root, reviewed, findings }, main] = [state, lineThrough(state.root)];
  const stale = !isRecordLine(state, main) && {
    ending: undefined,
    tags: withoutResult(record.tags ?? []),
  };
  return {
    record: { ...record, moves: serialize(root), ...stale } satisfies GameRecord,
    notes: findings?.notes.filter(({ ply }) => reviewed?.[ply + 1] === main[ply + 1]) ?? [],
  };
}
