import type { GameReplay, Snapshot } from "../generated/messages";
import { boardAfter } from "./patch";

/** The table after so many plies. */
export function frameOf({ table, start, changes }: GameReplay, ply: number): Snapshot {
  const board = boardAfter(start, changes.slice(0, ply));
  // Seated as people are, so that the board says "to play" and not "is thinking".
  const seats = table.seats.map((seat) => ({ ...seat, player: null }));
  const next = table.moves[ply];
  if (!next) return { ...table, seats, board };
  const turn = next.seat === null ? [] : [next.seat];
  return { ...table, seats, board, turn, moves: table.moves.slice(0, ply), result: null };
}
