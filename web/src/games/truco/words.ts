import type { Choices } from "../../spec";

const points = (count: number) => (count === 1 ? "1 point" : `${count} points`);

const MODES: Record<string, string> = {
  paulista: "Paulista",
  mineiro: "Mineiro",
  velha: "Manilha velha",
  limpo: "Baralho limpo",
};
const SHOUTS: Record<number, string> = { 6: "Seis!", 9: "Nove!", 10: "Dez!", 12: "Doze!" };
const RANKS: Record<string, string> = { A: "Ace", K: "King", Q: "Queen", J: "Jack" };
const SUITS: Record<string, string> = { o: "diamonds", e: "spades", c: "hearts", p: "clubs" };
const OUTCOMES = { open: "not decided", tied: "tied", won: "won", lost: "lost" };

export type TrickOutcome = keyof typeof OUTCOMES;

const shout = (stake: number) => SHOUTS[stake] ?? "Truco!";

export const words = {
  subtitle: ({ mode = "", reraise }: Choices) =>
    `${MODES[mode] ?? mode}, first to 12${reraise === "off" ? ", no raising back" : ""}`,
  inPairs: "In pairs",
  positionHelp: "The score by side, then the seat that leads: 10-4/2.",

  card: (rank: string, suit: string) => `${RANKS[rank] ?? rank} of ${SUITS[suit] ?? suit}`,
  hiddenCard: "Hidden card",
  manilha: (card: string) => `${card}, manilha`,
  playedDown: (card: string) => `${card}, face down`,
  handOf: (name: string) => `Hand: ${name}`,
  trick: "On the table",
  vira: "Vira",
  manilhas: "Manilhas",
  score: (team: string, score: number, target: number) => `${team}: ${score} of ${target} points`,
  points: (score: number[]) => score.join("–"),
  stake: "Stake",
  trickMark: (trick: number, outcome: TrickOutcome) => `Trick ${trick}: ${OUTCOMES[outcome]}`,

  shout,
  answers: { accept: "I accept", fold: "I fold" },
  accept: (stake: number | null) => (stake === null ? "Play the hand" : `Accept ${stake}`),
  fold: "Fold",
  foldCost: (cost: number) => `gives ${cost}`,
  faceDown: "Face down",

  dealing: "Dealing…",
  answer: (stake: number) => `Play for ${stake}, or fold?`,
  decide: (score: number) => `Mão de ${score}: play, or fold?`,
  deciding: (score: number, team: string) => `Mão de ${score} for ${team}`,
  blind: (turn: string) => `Mão de ferro, played blind. ${turn}`,
  chooseDown: "Choose the card to hide",
  anyCard: "any card, as none can be seen",
  hint: (advice: string) => `Hint: ${advice}`,

  hand: (number: number) => `Hand ${number}`,
  played: (name: string) => `${name} played`,
  hid: (name: string) => `${name} played face down`,
  raised: (name: string, stake: number) => `${name} called ${shout(stake)}`,
  accepted: (name: string, stake: number) => `${name} accepted, for ${points(stake)}`,
  folded: (name: string) => `${name} folded`,
  tookTrick: (name: string) => `${name} took the trick`,
  trickTied: "The trick was tied",
  wonHand: (team: string, won: number) => `${team} won ${points(won)}`,
  why: "Why?",
  handTied: "Nobody scored",
};
