// What the page says in the opening explorer.
import { number, t } from "../i18n";

export const words = {
  title: t("explorer-title"),
  source: t("explorer-source"),
  sources: { files: t("explorer-files"), own: t("explorer-own"), book: t("explorer-book") },
  move: t("explorer-move"),
  games: t("explorer-games"),
  results: t("explorer-results"),
  count: number,
  reached: (count: number) => t("explorer-reached", { count }),
  noBook: t("explorer-no-book"),
  addFile: t("explorer-add-file"),
  removeTitle: (name: string) => t("studies-remove-title", { title: name }),
  removeWarning: t("explorer-remove-warning"),
};
