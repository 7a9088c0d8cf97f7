import { t } from "../i18n";
import type { Ruling } from "./rule";

export const words = {
  rules: t("rules-button"),
  title: (game: string) => t("rules-title", { game }),
  verdicts: {
    wins: t("rules-wins"),
    fails: t("rules-fails"),
    allowed: t("rules-allowed"),
    forbidden: t("rules-forbidden"),
    captures: t("rules-captures"),
    misses: t("rules-misses"),
  } satisfies Record<Ruling, string>,
};
