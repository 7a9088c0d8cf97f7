// What the page says of studies: named sets of analysed games.
import { t } from "../i18n";

export const words = {
  title: t("studies-title"),
  none: t("studies-none"),
  chapters: (count: number) => t("studies-chapters", { count }),
  add: t("studies-add"),
  study: t("studies-study"),
  newStudy: t("studies-new"),
  studyName: t("studies-name"),
  chapterName: t("studies-chapter-name"),
  keepGames: t("studies-keep-games"),
  tooMany: (most: number) => t("studies-too-many", { most }),
  rename: t("studies-rename"),
  save: t("studies-save"),
  export: t("studies-export"),
  help: t("studies-help"),
  gone: t("studies-gone"),
  removeTitle: (name: string) => t("studies-remove-title", { title: name }),
  removeWarning: t("studies-remove-warning"),
};
