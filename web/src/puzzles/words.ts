// What the page says of puzzles.
import { number, percent, t, tryT } from "../i18n";

export const words = {
  title: t("puzzles-title"),
  kind: t("puzzles-kind"),
  kinds: { rated: t("puzzles-rated"), daily: t("puzzles-daily"), own: t("puzzles-own") },
  noMistakes: t("puzzles-no-mistakes"),
  unfetched: t("puzzles-unfetched"),
  rating: (rating: number) => t("puzzles-rating", { rating: String(Math.round(rating)) }),
  puzzleRating: (rating: number) => t("puzzles-puzzle-rating", { rating: String(rating) }),
  returned: t("puzzles-returned"),
  phases: {
    asked: t("puzzles-asked"),
    onward: t("puzzles-onward"),
    judging: t("puzzles-judging"),
    wrong: t("puzzles-wrong"),
    solved: t("puzzles-solved"),
    shown: t("puzzles-shown"),
  },
  refutation: t("puzzles-refutation"),
  left: (chance: number) => t("puzzles-left", { chance: percent(chance) }),
  chance: (chance: number) =>
    t("puzzles-chance", { chance: number(chance, { style: "percent", minimumFractionDigits: 1 }) }),
  solution: t("puzzles-solution"),
  show: t("puzzles-show"),
  next: t("puzzles-next"),
  theme: (theme: string) => tryT(`puzzles-theme-${theme}`) ?? theme,
};
