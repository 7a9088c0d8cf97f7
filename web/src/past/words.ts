// What the page says about past games.
import type { Removal } from "../generated/messages";
import { dateTime, t } from "../i18n";

export const words = {
  none: t("past-none"),
  whose: t("past-whose"),
  teams: ([first = "", ...rest]: string[]) =>
    rest.reduce((one, other) => t("past-versus", { one, other }), first),
  when: (seconds: number) => dateTime(new Date(1000 * seconds)),
  unfinished: t("past-unfinished"),
  won: t("past-won"),
  lost: t("past-lost"),
  wonBy: (team: string) => t("past-won-by", { team }),
  resume: t("past-resume"),
  replay: t("past-replay"),
  download: t("past-download"),
  downloadAs: (format: string) => t("past-download-as", { format: format.toUpperCase() }),
  removeTitle: t("past-remove-title"),
  removeWarning: (removal: Removal) => t(`past-remove-${removal}`),
  more: t("past-more"),
};
