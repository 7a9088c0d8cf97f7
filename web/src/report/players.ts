import type { PlayerSummary, Replay, Summary } from "../generated/report";
import { words } from "./words";

/** `index` is the player's place in the summary, which is how games and `against` refer to it. */
export type Ranked = PlayerSummary & { index: number };

/** The best rated first. */
export const ranking = ({ players }: Summary): Ranked[] =>
  players.map((player, index) => ({ ...player, index })).sort((a, b) => b.rating - a.rating);

export const gamesOf = ({ wins, draws, losses }: PlayerSummary) => wins + draws + losses;

export const pointsOf = ({ wins, draws }: PlayerSummary) => wins + draws / 2;

export const nameOfSide = ({ players }: Summary, replay: Replay, side: number) =>
  players[replay.players[side - 1] ?? -1]?.name ?? "";

export function forfeitText(summary: Summary, replay: Replay) {
  if (replay.forfeit === null) return null;
  return words.forfeit(nameOfSide(summary, replay, replay.winner === 1 ? 2 : 1), replay.forfeit);
}
