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

export type TrickOutcome = "open" | "tied" | "won" | "lost";

/** What the turned card is called. */
export const turnedName = ({ family }: { family: string }) =>
  family === "envido" ? t("envido-muestra") : t("truco-vira");

export const words = {
  subtitle: ({ mode = "", reraise = "on" }: Choices) =>
    t("truco-subtitle", { mode: MODES[mode] ?? mode, reraise }),
  inPairs: t("truco-in-pairs"),
  team: (side: number) => t("online-team", { side }),
  positionHelp: t("truco-position-help"),

  card: (rank: string, suit: string) => t("truco-card", { rank: t("truco-rank", { rank }), suit }),
  spanishCard: (rank: string, suit: string) => t("truco-spanish-card", { rank, suit }),
  trump: (card: string) => t("envido-trump", { card }),
  hiddenCard: t("truco-hidden-card"),
  manilha: (card: string, isZap = false) =>
    isZap ? t("truco-zap", { card }) : t("truco-manilha", { card }),
  playedDown: (card: string) => t("truco-played-down", { card }),
  handOf: (name: string) => t("truco-hand-of", { name }),
  trick: t("truco-trick"),
  manilhas: t("truco-manilhas"),
  matas: t("envido-matas"),
  piezas: t("envido-piezas"),
  mano: t("envido-mano"),
  score: (team: string, score: number, target: number) => t("truco-score", { team, score, target }),
  points: (score: number[]) => score.join("–"),
  stake: t("truco-stake"),
  trickMark: (trick: number, outcome: TrickOutcome) => t("truco-trick-mark", { trick, outcome }),

  answers: { accept: t("truco-i-accept"), fold: t("truco-i-fold") },
  accept: (stake: number | null) =>
    stake === null ? t("truco-play-hand") : t("truco-accept", { stake }),
  fold: t("truco-fold"),
  foldCost: (cost: number) => t("truco-fold-cost", { cost }),
  toDeck: t("envido-deck"),
  sayFlor: t("envido-say-flor"),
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
  raised: (name: string, shout: string) => t("truco-raised", { name, shout }),
  accepted: (name: string, stake: number) => t("truco-accepted", { name, points: points(stake) }),
  folded: (name: string) => t("truco-folded", { name }),
  tookTrick: (name: string) => t("truco-took-trick", { name }),
  trickTied: t("truco-trick-tied"),
  wonHand: (team: string, won: number) => t("truco-won-hand", { team, points: points(won) }),
  left: (name: string) => t("envido-left", { name }),
  said: (name: string, count: string) => t("envido-said", { name, count }),
  showed: (name: string) => t("envido-showed", { name }),
  wonContest: (team: string, won: number, isFlor: boolean) =>
    t("envido-won", { team, points: points(won), contest: isFlor ? "flor" : "envido" }),
  duel: (first: string, second: string) => t("envido-duel", { first, second }),
  phrases: [
    t("truco-phrase-mine"),
    t("truco-phrase-help"),
    t("truco-phrase-call"),
    t("truco-phrase-run"),
    t("truco-phrase-bluff"),
    t("online-good-game"),
  ],
  why: t("truco-why"),
  handTied: t("truco-hand-tied"),
};
