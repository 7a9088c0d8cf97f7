// What the page says about the study.
import type { Level, Share } from "../generated/messages";
import { percent, t } from "../i18n";

export const words = {
  title: t("study-title"),
  about: (goal: number) => t("study-about", { goal }),
  kept: t("study-kept"),
  game: t("study-game"),
  player: t("study-player"),
  subject: (game: string, player: string) => t("study-subject", { game, player }),
  level: t("study-level"),
  levels: {
    beginner: t("study-beginner"),
    intermediate: t("study-intermediate"),
    advanced: t("study-advanced"),
  } satisfies Record<Level, string>,
  start: t("study-start"),
  seeResults: t("study-see-results"),

  results: t("study-results"),
  none: t("study-none"),
  method: t("study-method"),
  counts: (volunteers: number, finished: number, draws: number, abandoned: number) =>
    [
      t("study-volunteers", { count: volunteers }),
      t("study-finished", { count: finished }),
      draws > 0 && t("study-drawn", { count: draws }),
      t("study-abandoned", { count: abandoned }),
    ]
      .filter(Boolean)
      .join(" · "),
  won: t("study-won"),
  lost: t("study-lost"),
  share: ({ count, share, low, high }: Share) =>
    t("study-share", {
      count,
      share: percent(share),
      low: Math.round(100 * low),
      high: percent(high),
    }),
};
