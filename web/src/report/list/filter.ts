import type { Replay } from "../../generated/report";

export const OUTCOMES = ["any", "won", "drawn", "lost"] as const;

export interface Filter {
  /** An index into the summary's players. */
  player: number | null;
  /** For that player, or for the first side when there is none. */
  outcome: (typeof OUTCOMES)[number];
  onlyForfeits: boolean;
}

export const NO_FILTER: Filter = { player: null, outcome: "any", onlyForfeits: false };

export function matches({ players, winner, forfeit }: Replay, filter: Filter) {
  const side = filter.player === null ? 1 : players.indexOf(filter.player) + 1;
  if (side === 0 || (filter.onlyForfeits && forfeit === null)) return false;
  const outcome = winner === null ? "drawn" : winner === side ? "won" : "lost";
  return filter.outcome === "any" || filter.outcome === outcome;
}
