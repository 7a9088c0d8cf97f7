// What the page says about the study.
import type { VolunteerLevel, LevelTally, Proportion, Subject } from "../generated/messages";
import { percent, t } from "../i18n";
import { words as serverWords } from "../i18n/words";
import { formatSpec, parseSpec } from "../spec";

export const words = {
  title: t("study-title"),
  about: (goal: number) => t("study-about", { goal }),
  kept: t("study-kept"),
  game: t("study-game"),
  player: t("study-player"),
  subject: ({ game, title, player }: Subject) =>
    t("study-subject", {
      game: formatSpec(serverWords.title(title), parseSpec(game).options),
      player: serverWords.player(player),
    }),
  level: t("study-level"),
  levels: {
    beginner: t("study-beginner"),
    intermediate: t("study-intermediate"),
    advanced: t("study-advanced"),
  } satisfies Record<VolunteerLevel, string>,
  start: t("study-start"),
  continue: t("study-continue"),
  void: t("study-match-void"),
  seeResults: t("study-see-results"),

  results: t("study-results"),
  none: t("study-none"),
  method: t("study-method"),
  counts: ({ volunteers, draws, abandoned, void: failed }: LevelTally, finished: number) =>
    [
      t("study-volunteers", { count: volunteers }),
      t("study-finished", { count: finished }),
      draws > 0 && t("study-drawn", { count: draws }),
      t("study-abandoned", { count: abandoned }),
      failed > 0 && t("study-void", { count: failed }),
    ]
      .filter(Boolean)
      .join(" · "),
  won: t("study-won"),
  lost: t("study-lost"),
  share: ({ count, share, low, high }: Proportion) =>
    t("study-share", {
      count,
      share: percent(share),
      low: Math.round(100 * low),
      high: percent(high),
    }),
};
