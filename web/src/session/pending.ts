// A move that has been sent, until the table shows what became of it. The browser keeps it
// meanwhile, so that a reload does not lose it.
import type { Action, Snapshot } from "../generated/messages";
import { removeStored, getStored, setStored } from "../stored";

/** This is in people's browsers, so its form stays. */
export interface PendingMove {
  action: Action;
  /** The table's id. */
  id: string;
  /** What the move was chosen on. */
  table: Pick<Snapshot, "round" | "viewer" | "moves" | "result">;
}

export function pendingMove(action: Action, id: string, table: Snapshot): PendingMove {
  const { round, viewer, moves, result } = table;
  return { action, id, table: { round, viewer, moves, result } };
}

/** A takeback or a rematch can bring the same number of plies back, so that alone says too little. */
const positionOf = ({ round, viewer, moves, result }: PendingMove["table"]) =>
  JSON.stringify([round, viewer, moves, result]);

export function fateOf({ table: before }: PendingMove, now: Snapshot) {
  if (positionOf(now) === positionOf(before)) return "pending";
  const hasMoved = now.moves[before.moves.length]?.seat === before.viewer;
  return hasMoved && now.round === before.round ? "played" : "overtaken";
}

export const keepPending = (move: PendingMove) =>
  setStored(`pending.${move.id}`, JSON.stringify(move));

export const forgetPending = (id: string) => removeStored(`pending.${id}`);

/** Null too for one that is damaged. */
export function recallPending(id: string): PendingMove | null {
  try {
    const { action, table } = JSON.parse(getStored(`pending.${id}`) ?? "") as PendingMove;
    return action.type === "move" && Array.isArray(table.moves) ? { action, id, table } : null;
  } catch {
    return null;
  }
}
