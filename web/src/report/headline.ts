import type { Summary } from "../generated/report";
import { integer, withError } from "./format";
import { pointsOf, ranking } from "./players";
import { words } from "./words";

/** Ratings that are closer than this read the same. */
const SAME_ELO = 0.5;

/** The result of the match, in one sentence. */
export function headline(summary: Summary) {
  const { games, players, elo, elo_error, elo_bound } = summary;
  const [one, other] = players;
  if (games === 0 || !one || !other) return words.noGames;
  if (players.length > 2) {
    const [best = one] = ranking(summary);
    const leaders = players.filter(({ rating }) => best.rating - rating < SAME_ELO).length;
    return leaders > 1 ? words.sharedLead(leaders) : words.tops(best.name, players.length);
  }
  const sign = Math.sign(pointsOf(one) - pointsOf(other));
  if (sign === 0) return words.level(one.name, other.name);
  const [ahead, behind] = sign > 0 ? [one.name, other.name] : [other.name, one.name];
  // Elo counts only finished pairs, and the bound after a short sweep may say nothing.
  const gap = sign * (elo ?? 0);
  if (gap <= 0) return words.leads(ahead, behind);
  return words.leadsBy(
    ahead,
    behind,
    elo_bound ? words.atLeast(integer(gap)) : withError(integer(gap), elo_error),
  );
}
