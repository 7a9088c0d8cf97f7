// `alt…` describes a diagram.
import { t } from "../../i18n";

export const words = {
  order: (ranks: string) => t("rules-envido-order", { ranks }),
  matas: t("rules-envido-matas"),
  altOrder: t("rules-envido-alt-order"),
  shortDeck: t("rules-envido-short-deck"),
  ties: t("rules-envido-ties"),

  piezas: t("rules-envido-piezas"),
  piezaCounts: (counts: string) => t("rules-envido-pieza-counts", { counts }),
  altPiezas: t("rules-envido-alt-piezas"),

  count: (bonus: number) => t("rules-envido-count", { bonus }),
  call: (envido: number, real: number) => t("rules-envido-call", { envido, real }),
  falta: (falta: string) => t("rules-envido-falta", { falta }),
  answer: t("rules-envido-answer"),
  altCount: t("rules-envido-alt-count"),

  flor: (points: number) => t("rules-envido-flor", { points }),
  piezaFlor: t("rules-envido-pieza-flor"),
  flors: (flors: number, contraflor: number) => t("rules-envido-flors", { flors, contraflor }),
  altFlor: t("rules-envido-alt-flor"),

  deck: t("rules-envido-deck"),
  duelsTitle: t("rules-envido-duels-title"),
  duels: (score: string, falta: number) => t("rules-envido-duels", { score, falta }),
};
