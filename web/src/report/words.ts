// What the report says.
import type { SprtSummary } from "../generated/report";
import { decimal, points, integer } from "./format";

const games = (count: number) => (count === 1 ? "1 game" : `${integer(count)} games`);
const plies = (count: number) => (count === 1 ? "1 ply" : `${count} plies`);

const mark = (earned: number, most: number) => `${earned} of ${Number(most.toFixed(2))}`;

const CHOOSE_GAME = "Choose one to replay it.";
const DECISIONS = { H0: "H0 was accepted", H1: "H1 was accepted" };

export const words = {
  title: (game: string) => `${game} match report`,
  noGames: "No game has finished yet",
  level: (one: string, other: string) => `${one} and ${other} are level`,
  leads: (ahead: string, behind: string) => `${ahead} leads ${behind}`,
  leadsBy: (ahead: string, behind: string, gap: string) => `${ahead} leads ${behind} by ${gap} Elo`,
  atLeast: (gap: string) => `at least ${gap}`,
  tops: (name: string, players: number) => `${name} tops a field of ${players}`,
  sharedLead: (players: number) => `${players} players share the lead`,

  games: "Games",
  los: "Likelihood of superiority",
  normalizedElo: "Normalized Elo",
  pairs: "Pairs scoring 0, ½, 1, 1½, 2",
  seenBy: (name: string) => `From the side of ${name}.`,
  repeats: (count: number, areMany: boolean) =>
    ` ${games(count)} repeated another move for move, ` +
    (areMany
      ? "so they give no interval and no verdict."
      : "and a pair that repeats another counts once in the statistics."),

  standings: "Standings",
  player: "Player",
  elo: "Elo",
  score: "Score",
  wins: "Won",
  draws: "Drawn",
  losses: "Lost",
  forfeits: "Forfeits",
  crossTable: "Cross table",
  crossTableNote: "Points out of games, for the row against the column.",
  outOf: (scored: number, played: number) => `${points(scored)}/${integer(played)}`,
  versus: (one: string, other: string) => `${one} against ${other}`,
  forfeitsNote: "The first reason for each player.",
  gameCount: games,

  ratings: "Ratings",
  ratingsNote: "With 95% intervals. The mean of the field is 0.",
  sprt: "Sequential test",
  sprtNote: ({ model, elo0, elo1, llr, decision }: SprtSummary) =>
    `${decimal(elo0)} (H0) against ${decimal(elo1)} (H1) in ${model} Elo. ` +
    `${decision ? DECISIONS[decision] : "Undecided"}, at an LLR of ${decimal(llr)}.`,
  accept: (hypothesis: string, bound: number) => `Accept ${hypothesis} at ${decimal(bound)}`,
  pairsPlayed: "Pairs of games",
  llr: "Log-likelihood ratio",
  time: "Time a move",
  milliseconds: "Milliseconds",
  nodes: "Nodes a move",
  nodesAxis: "Nodes",
  lengths: "Game lengths",
  plies: "Plies",
  bin: (from: number, to: number, count: number) =>
    `${from === to ? from : `${from} to ${to}`} plies: ${games(count)}`,

  replayNote: (kept: number, played: number) =>
    `${CHOOSE_GAME}${kept < played ? ` This page holds ${integer(kept)} of the ${games(played)}.` : ""}`,
  anyPlayer: "Any player",
  result: "Result",
  outcomes: { any: "Any result", won: "Won", drawn: "Drawn", lost: "Lost" },
  outcomesBySide: { won: "First side won", lost: "Second side won" },
  onlyForfeits: "Only forfeits",
  noMatches: "No game fits.",
  shown: (from: number, to: number, count: number) =>
    `${integer(from)}–${integer(to)} of ${games(count)}`,
  previousPage: "Previous page",
  nextPage: "Next page",
  gameScore: (winner: number | null) => (winner === null ? "½–½" : winner === 1 ? "1–0" : "0–1"),
  length: plies,
  forfeit: (name: string, reason: string) => `${name} forfeited · ${reason}`,

  feedbackTitle: (game: string) => `${game} feedback`,
  total: (name: string, earned: number, most: number) => `${name}: ${mark(earned, most)}`,
  marks: "Marks",
  mark,
  parts: {
    legal: "Legal moves",
    positions: "Set positions",
    timely: "Play within the time",
    hand_in: "Handed in as asked",
  },
  opponents: "Opponents",
  opponentsNote: "Points out of games.",
  usage: "Use of the machine",
  cpuTime: "Processor time a move",
  threads: "Threads at work",
  peakMemory: "Peak memory",
  notes: "Where marks were lost",
  lostGames: "Lost games",
  chooseGame: CHOOSE_GAME,

  game: (number: number) => `Game ${number}`,
  backToReport: "Back to the report",
  seated: (name: string, seat: number) => `${name} #${seat}`,
  lengthOf: (count: number, given: number) =>
    `${plies(count)}${given > 0 ? `, ${given} of them given` : ""}`,
};
