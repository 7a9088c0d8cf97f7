// A move that has been sent, until the table shows what became of it.
import type { Action, Snapshot } from "../generated/messages";

export interface PendingMove {
  action: Action;
  /** The table's id. */
  id: string;
  /** What the move was chosen on. */
  table: Snapshot;
}

/** A takeback or a rematch can bring the same number of plies back, so that alone says too little. */
const positionOf = ({ round, viewer, moves, result }: Snapshot) =>
  JSON.stringify([round, viewer, moves, result]);

export function fateOf({ table: before }: PendingMove, now: Snapshot) {
  if (positionOf(now) === positionOf(before)) return "pending";
  const hasMoved = now.moves[before.moves.length]?.seat === before.viewer;
  return hasMoved && now.round === before.round ? "played" : "overtaken";
}
