import type { Start } from "../analysis/tree";

/** As `folkplay puzzles` writes it. Browsers hold a person's own, so no field may change. */
export interface Puzzle extends Start {
  moves: string[];
  solution: string[];
  themes: string[];
  /** Null for a person's own mistake. */
  rating: number | null;
  /** With cards: the chances to win the match with the solution, and with the next best move. */
  reason?: { value: number; second: string; second_value: number };
  /** The mistake that the person made here. */
  played?: string;
}

/** FNV-1a. */
export function hash(text: string) {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x1000193);
  return value >>> 0;
}

/** It stays the same when a set is made again. */
export const idOf = ({ game, position, moves }: Puzzle) =>
  hash([game, position, ...moves].join(" "));
