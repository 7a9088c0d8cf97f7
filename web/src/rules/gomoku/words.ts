// A `side` is what the board calls a colour, such as Black or X. `alt…` describes a diagram.
import { named } from "../../games/gomoku/words";
import { t, tryT } from "../../i18n";

export const words = {
  goal: t("rules-goal"),
  lineUp: t("rules-gomoku-line-up"),
  fiveBeatsBans: (side: string) => t("rules-gomoku-five-beats-bans", { side: named(side) }),
  altFive: t("rules-gomoku-alt-five"),

  turn: t("rules-turn"),
  starts: (side: string) => t("rules-gomoku-starts", { side: named(side) }),
  place: (width: number, height: number) => t("rules-gomoku-place", { width, height }),
  full: t("rules-gomoku-full"),
  altTurn: t("rules-gomoku-alt-turn"),

  swap2: t("rules-gomoku-swap2"),
  layThree: (first: string, second: string) =>
    t("rules-gomoku-lay-three", { first: named(first), second: named(second) }),
  pickOrAdd: t("rules-gomoku-pick-or-add"),
  movesNext: (side: string) => t("rules-gomoku-moves-next", { side: named(side) }),
  altSwap2: t("rules-gomoku-alt-swap2"),

  renjuOpening: (opening: string) =>
    t("rules-gomoku-renju-opening", { opening: tryT(`choice-${opening}`) ?? opening }),
  stepsOf: (opening: string) =>
    opening === "soosyrv8"
      ? [t("rules-gomoku-soosyrv-three"), t("rules-gomoku-soosyrv-four"), t("rules-gomoku-keep")]
      : [
          t("rules-gomoku-taraguchi-four"),
          t("rules-gomoku-taraguchi-five"),
          t("rules-gomoku-keep"),
        ],
  sameOffers: t("rules-gomoku-same-offers"),
  passing: t("rules-gomoku-passing"),

  blocked: t("rules-gomoku-blocked"),
  blockedFails: t("rules-gomoku-blocked-fails"),
  altBothEnds: t("rules-gomoku-alt-both-ends"),
  altOneEnd: t("rules-gomoku-alt-one-end"),

  edge: t("rules-edge"),
  edgeOpen: t("rules-gomoku-edge-open"),
  edgeBlocks: t("rules-gomoku-edge-blocks"),
  altEdge: t("rules-gomoku-alt-edge"),

  six: t("rules-gomoku-six"),
  sixWins: t("rules-gomoku-six-wins"),
  sixFails: t("rules-gomoku-six-fails"),
  sixAlwaysWins: t("rules-gomoku-six-always-wins"),
  sixWinsUnblocked: t("rules-gomoku-six-wins-unblocked"),
  noSix: (side: string) => t("rules-gomoku-no-six", { side: named(side) }),
  freeSide: (side: string) => t("rules-gomoku-free-side", { side: named(side) }),
  altSix: t("rules-gomoku-alt-six"),
  altSixBlocked: t("rules-gomoku-alt-six-blocked"),
  altSixFor: (side: string) => t("rules-gomoku-alt-six-for", { side: named(side) }),

  threes: t("rules-gomoku-threes"),
  noThrees: (side: string) => t("rules-gomoku-no-threes", { side: named(side) }),
  openThree: t("rules-gomoku-open-three"),
  altThrees: t("rules-gomoku-alt-threes"),

  fours: t("rules-gomoku-fours"),
  noFours: (side: string) => t("rules-gomoku-no-fours", { side: named(side) }),
  four: t("rules-gomoku-four"),
  altFours: t("rules-gomoku-alt-fours"),
};
