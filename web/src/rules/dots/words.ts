// `alt…` describes a diagram.
import { t } from "../../i18n";

export const words = {
  goal: t("rules-goal"),
  mostPoints: t("rules-dots-most-points"),
  baseDot: (points: number) => t("rules-dots-base-dot", { points }),
  lostDot: (points: number) => t("rules-dots-lost-dot", { points }),
  komi: (points: number) => t("rules-dots-komi", { points }),
  ends: t("rules-dots-ends"),
  altGoal: t("rules-dots-alt-goal"),

  turn: t("rules-turn"),
  place: (width: number, height: number) => t("rules-dots-place", { width, height }),
  headStart: t("rules-dots-head-start"),
  allPrey: t("rules-dots-all-prey"),
  altFirstDot: t("rules-dots-alt-first-dot"),
  altStart: t("rules-dots-alt-start"),

  capturing: t("rules-dots-capturing"),
  surround: t("rules-dots-surround"),
  atOnce: t("rules-dots-at-once"),
  whenYouChoose: t("rules-dots-when-you-choose"),
  closedForGood: t("rules-dots-closed-for-good"),
  altClosed: t("rules-dots-alt-closed"),
  altGap: t("rules-dots-alt-gap"),

  edge: t("rules-edge"),
  edgeIsSafe: t("rules-dots-edge-is-safe"),
  altEdge: t("rules-dots-alt-edge"),

  trap: t("rules-dots-trap"),
  trapCloses: t("rules-dots-trap-closes"),
  altTrap: t("rules-dots-alt-trap"),

  pools: t("rules-dots-pools"),
  poolsCount: t("rules-dots-pools-count"),
  halves: t("rules-dots-halves"),
  altPool: t("rules-dots-alt-pool"),

  rescue: t("rules-dots-rescue"),
  goFree: t("rules-dots-go-free"),
  altRescue: t("rules-dots-alt-rescue"),

  grounding: t("rules-dots-grounding"),
  mayGround: t("rules-dots-may-ground"),
  groundingCost: t("rules-dots-grounding-cost"),
  altGrounding: t("rules-dots-alt-grounding"),
};
