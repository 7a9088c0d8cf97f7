import { t } from "../../i18n";
import type { Choices } from "../../spec";

export const words = {
  subtitle: ({ to = "", flor = "on" }: Choices) => t("envido-subtitle", { points: to, flor }),
  positionHelp: t("envido-position-help"),
  hiddenFlor: (name: string) => t("analysis-envido-flor", { name }),
  counts: t("analysis-envido-counts"),
  silent: t("analysis-envido-silent"),
  accept: t("analysis-envido-accept"),
};
