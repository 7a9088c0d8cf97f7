import { t } from "../../i18n";

export const words = {
  board: (width: number, height: number) => t("board-size", { width, height }),
  keys: t("board-keys"),
  confirm: (point: string) => t("board-confirm", { point }),
  hint: (move: string) => t("board-hint", { move }),
};
