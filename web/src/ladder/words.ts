// What the page says about levels.
import { t } from "../i18n";
import { words as served } from "../i18n/words";

export const words = {
  level: served.player,
  levelOf: (game: string) => t("ladder-level-of", { game }),
  tryLevel: (level: string) => t("ladder-try", { level: served.player(level) }),
};
