// `alt…` describes a diagram. Every count of moves here is five or more.
import { t } from "../../i18n";

export const words = {
  goal: t("rules-goal"),
  takeAll: t("rules-draughts-take-all"),
  whiteStarts: t("rules-draughts-white-starts"),
  blackStarts: t("rules-draughts-black-starts"),
  altStart: (side: number) => t("rules-draughts-alt-start", { side }),

  turn: t("rules-turn"),
  step: t("rules-draughts-step"),
  altForwards: t("rules-draughts-alt-forwards"),
  altBackwards: t("rules-draughts-alt-backwards"),

  capturing: t("rules-draughts-capturing"),
  jump: t("rules-draughts-jump"),
  mustCapture: t("rules-draughts-must-capture"),
  altBothJumps: t("rules-draughts-alt-both-jumps"),
  altHalfway: t("rules-draughts-alt-halfway"),

  backwards: t("rules-draughts-backwards"),
  alsoBackwards: t("rules-draughts-also-backwards"),
  onlyForwards: t("rules-draughts-only-forwards"),
  altJumpBack: t("rules-draughts-alt-jump-back"),

  choice: t("rules-draughts-choice"),
  takeMost: t("rules-draughts-take-most"),
  takeAny: t("rules-draughts-take-any"),
  altTakesTwo: t("rules-draughts-alt-takes-two"),
  altTakesOne: t("rules-draughts-alt-takes-one"),

  kings: t("rules-draughts-kings"),
  crowning: t("rules-draughts-crowning"),
  kingsFly: t("rules-draughts-kings-fly"),
  kingsStep: t("rules-draughts-kings-step"),
  altFlight: t("rules-draughts-alt-flight"),
  altSwoop: t("rules-draughts-alt-swoop"),
  altKingStep: t("rules-draughts-alt-king-step"),

  farRow: t("rules-draughts-far-row"),
  staysMan: t("rules-draughts-stays-man"),
  goesOnAsKing: t("rules-draughts-goes-on-as-king"),
  crownedAndStops: t("rules-draughts-crowned-and-stops"),
  altStaysMan: t("rules-draughts-alt-stays-man"),
  altGoesOnAsKing: t("rules-draughts-alt-goes-on-as-king"),
  altStops: t("rules-draughts-alt-stops"),

  draws: t("rules-draughts-draws"),
  repetition: t("rules-draughts-repetition"),
  kingMoves: (moves: number) => t("rules-draughts-king-moves", { moves }),
  endings: t("rules-draughts-endings"),
  twoAgainstOne: (moves: number) => t("rules-draughts-two-against-one", { moves }),
  twoAgainstTwo: (moves: number) => t("rules-draughts-two-against-two", { moves }),
  threeAgainstOne: (moves: number) => t("rules-draughts-three-against-one", { moves }),
  longDiagonal: (moves: number) => t("rules-draughts-long-diagonal", { moves }),
  threeKings: (moves: number) => t("rules-draughts-three-kings", { moves }),
  fewPieces: (five: number, seven: number) => t("rules-draughts-few-pieces", { five, seven }),
};
