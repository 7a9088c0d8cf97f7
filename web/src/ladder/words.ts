// What the page says about levels.
import { t } from "../i18n";
import { words as serverWords } from "../i18n/words";

export const words = {
  level: serverWords.player,
  levelOf: (game: string) => t("ladder-level-of", { game }),
  tryLevel: (level: string) => t("ladder-try", { level: serverWords.player(level) }),
};
