// What the page says in a review.
import { words as analysisWords } from "../analysis/words";
import type { Severity, Luck } from "../generated/messages";
import { number, percent, t } from "../i18n";
import type { Attempt, BadMove } from "./badMoves";

const FAULTS: Record<Severity, string> = {
  inaccuracy: t("review-inaccuracy"),
  mistake: t("review-mistake"),
  blunder: t("review-blunder"),
};

export const words = {
  review: t("review-title"),
  reviewing: t("review-reviewing"),
  game: t("review-game"),
  graph: (name: string) => t("review-graph", { name }),
  lead: (points: number) => t("review-lead", { lead: analysisWords.lead(points) }),
  counts: (inaccuracies: number, mistakes: number, blunders: number) =>
    [
      t("review-inaccuracies", { count: inaccuracies }),
      t("review-mistakes", { count: mistakes }),
      t("review-blunders", { count: blunders }),
    ].join(" · "),
  unjudged: t("review-unjudged"),
  luck: t("review-luck"),
  parts: {
    decisions: t("review-decisions"),
    deals: t("review-deals"),
    rest: t("review-rest"),
  } satisfies Record<keyof Luck, string>,
  /** Signed, as in +12 or −3. */
  points: (share: number) =>
    number(100 * share, { maximumFractionDigits: 0, signDisplay: "exceptZero" }),
  fault: (fault: Severity) => FAULTS[fault],
  badMove: ({ fault, best, played, points }: BadMove) =>
    points
      ? t("review-points-lost", { fault: FAULTS[fault], count: points })
      : t("review-slip", { fault: FAULTS[fault], best: percent(best), played: percent(played) }),
  better: t("review-better"),
  retry: t("review-retry"),
  attempts: {
    asked: t("review-asked"),
    judging: t("review-judging"),
    good: t("review-good"),
    bad: t("review-bad"),
    other: t("review-other"),
  } satisfies Record<Attempt, string>,
  nextBadMove: t("review-next-slip"),
  reveal: t("review-reveal"),
  done: t("review-done"),
};
