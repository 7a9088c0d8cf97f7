import { t } from "../i18n";
import type { Theme } from "./theme";

export const words = {
  settings: t("settings-title"),
  theme: t("settings-theme"),
  themes: {
    system: t("settings-system"),
    light: t("settings-light"),
    dark: t("settings-dark"),
  } satisfies Record<Theme, string>,
  deck: t("settings-deck"),
  decks: { french: t("settings-french"), spanish: t("settings-spanish") },
  sound: t("settings-sound"),
  on: t("settings-on"),
  off: t("settings-off"),
};
