// `alt…` describes a diagram.
import { t } from "../../i18n";

export const words = {
  goal: t("rules-goal"),
  target: (points: number) => t("rules-truco-target", { points }),
  tricks: t("rules-truco-tricks"),
  pairs: t("rules-truco-pairs"),
  trios: t("rules-truco-trios"),
  altTrick: t("rules-truco-alt-trick"),

  order: t("rules-truco-order"),
  weakestFirst: (ranks: string) => t("rules-truco-weakest-first", { ranks }),
  anyCard: t("rules-truco-any-card"),
  altOrder: t("rules-truco-alt-order"),

  manilhas: t("truco-manilhas"),
  byVira: t("rules-truco-by-vira"),
  wrapToFours: t("rules-truco-wrap-to-fours"),
  wrapToQueens: t("rules-truco-wrap-to-queens"),
  suitOrder: t("rules-truco-suit-order"),
  fixedManilhas: t("rules-truco-fixed-manilhas"),
  fixedOrder: t("rules-truco-fixed-order"),
  altVira: t("rules-truco-alt-vira"),
  altFixed: t("rules-truco-alt-fixed"),

  ties: t("rules-truco-ties"),
  tie: t("rules-truco-tie"),
  afterTie: t("rules-truco-after-tie"),
  altTie: t("rules-truco-alt-tie"),

  truco: t("rules-truco-truco"),
  call: (plain: number, raised: number) => t("rules-truco-call", { plain, raised }),
  answer: t("rules-truco-answer"),
  answerOrRaise: t("rules-truco-answer-or-raise"),
  alternate: t("rules-truco-alternate"),
  oneYes: t("rules-truco-one-yes"),
  altStakes: (stakes: string) => t("rules-truco-alt-stakes", { stakes }),

  faceDown: t("rules-truco-face-down"),
  hide: t("rules-truco-hide"),
  oneHides: t("rules-truco-one-hides"),
  altFaceDown: t("rules-truco-alt-face-down"),

  matchPoint: (score: number) => t("rules-truco-brink", { score }),
  playOrFold: (score: number, raised: number, plain: number) =>
    t("rules-truco-play-or-fold", { score, raised, plain }),
  partnersLook: t("rules-truco-partners-look"),
  noRaising: t("rules-truco-no-raising"),
  altScore: (first: number, second: number) => t("rules-truco-alt-score", { first, second }),

  ferro: t("rules-truco-ferro"),
  lastHand: (score: number) => t("rules-truco-last-hand", { score }),
  blind: t("rules-truco-blind"),
};
