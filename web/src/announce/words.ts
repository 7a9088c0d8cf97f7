// What only screen readers say.
import { named } from "../games/gomoku/words";
import { t } from "../i18n";

export const words = {
  newGame: t("announce-new-game"),
  backTo: (move: number) => t("announce-back-to", { move }),
  backToStart: t("announce-back-to-start"),
  played: (name: string, move: string) => t("announce-played", { name, move }),
  empty: (point: string) => t("announce-empty", { point }),

  placed: (name: string, colour: string, point: string) =>
    t("announce-placed", { name, colour: named(colour), point }),
  stone: (point: string, colour: string) => t("announce-stone", { point, colour: named(colour) }),

  moved: (name: string, from: string, to: string) => t("announce-moved", { name, from, to }),
  jumped: (name: string, from: string, to: string, squares: string) =>
    t("announce-jumped", { name, from, to, squares }),
  crowned: (square: string) => t("announce-crowned", { square }),

  captured: (name: string, score: string) => t("announce-captured", { name, score }),
  dot: (point: string, name: string) => t("announce-dot", { point, name }),
  capturedDot: (point: string, name: string) => t("announce-captured-dot", { point, name }),
  inBase: (point: string, name: string) => t("announce-in-base", { point, name }),
  chainAt: (point: string) => t("announce-chain-at", { point }),
  chainClosed: t("announce-chain-closed"),

  vira: (card: string) => t("announce-vira", { card }),
  muestra: (card: string) => t("announce-muestra", { card }),
  dealt: (cards: string) => t("announce-dealt", { cards }),
};
