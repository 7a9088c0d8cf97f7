import { t } from "../../i18n";
import type { Choices } from "../../spec";

const points = (count: number) => t("truco-points", { count });

// These stay Portuguese in every language.
const MODES: Record<string, string> = {
  paulista: "Paulista",
  mineiro: "Mineiro",
  velha: "Manilha velha",
  limpo: "Baralho limpo",
};
const SHOUTS: Record<number, string> = { 6: "Seis!", 9: "Nove!", 10: "Dez!", 12: "Doze!" };

export type TrickOutcome = "open" | "tied" | "won" | "lost";

const shout = (stake: number) => SHOUTS[stake] ?? "Truco!";

export const words = {
  subtitle: ({ mode = "", reraise = "on" }: Choices) =>
    t("truco-subtitle", { mode: MODES[mode] ?? mode, reraise }),
  inPairs: t("truco-in-pairs"),
  team: (side: number) => t("online-team", { side }),
  positionHelp: t("truco-position-help"),

  card: (rank: string, suit: string) => t("truco-card", { rank: t("truco-rank", { rank }), suit }),
  hiddenCard: t("truco-hidden-card"),
  manilha: (card: string, isZap = false) =>
    isZap ? t("truco-zap", { card }) : t("truco-manilha", { card }),
  playedDown: (card: string) => t("truco-played-down", { card }),
  handOf: (name: string) => t("truco-hand-of", { name }),
  trick: t("truco-trick"),
  vira: t("truco-vira"),
  manilhas: t("truco-manilhas"),
  score: (team: string, score: number, target: number) => t("truco-score", { team, score, target }),
  points: (score: number[]) => score.join("–"),
  stake: t("truco-stake"),
  trickMark: (trick: number, outcome: TrickOutcome) => t("truco-trick-mark", { trick, outcome }),

  shout,
  answers: { accept: t("truco-i-accept"), fold: t("truco-i-fold") },
  accept: (stake: number | null) =>
    stake === null ? t("truco-play-hand") : t("truco-accept", { stake }),
  fold: t("truco-fold"),
  foldCost: (cost: number) => t("truco-fold-cost", { cost }),
  faceDown: t("truco-face-down"),

  dealing: t("truco-dealing"),
  answer: (stake: number) => t("truco-answer", { stake }),
  decide: (score: number) => t("truco-decide", { score }),
  deciding: (score: number, team: string) => t("truco-deciding", { score, team }),
  ferro: (turn: string) => t("truco-ferro", { turn }),
  blind: (turn: string) => t("truco-blind", { turn }),
  chooseDown: t("truco-choose-down"),
  anyCard: t("truco-any-card"),
  hint: (advice: string) => t("truco-hint", { advice }),

  hand: (number: number) => t("truco-hand", { number }),
  played: (name: string) => t("truco-played", { name }),
  hid: (name: string) => t("truco-hid", { name }),
  raised: (name: string, stake: number) => t("truco-raised", { name, shout: shout(stake) }),
  accepted: (name: string, stake: number) => t("truco-accepted", { name, points: points(stake) }),
  folded: (name: string) => t("truco-folded", { name }),
  tookTrick: (name: string) => t("truco-took-trick", { name }),
  trickTied: t("truco-trick-tied"),
  wonHand: (team: string, won: number) => t("truco-won-hand", { team, points: points(won) }),
  why: t("truco-why"),
  handTied: t("truco-hand-tied"),
};
