// Small reports for the tests.
import type { PlayerSummary, Replay, Summary } from "../generated/report";

export const player = (name: string, figures: Partial<PlayerSummary> = {}): PlayerSummary => ({
  name,
  player: name,
  limits: "",
  wins: 0,
  draws: 0,
  losses: 0,
  forfeits: 0,
  first_forfeit: null,
  score: 0,
  rating: 0,
  rating_error: null,
  ms_per_move: null,
  nodes_per_move: null,
  against: [],
  ...figures,
});

export const summary = (players: PlayerSummary[], figures: Partial<Summary> = {}): Summary => ({
  game: "",
  games: 2,
  repeats: 0,
  repetitive: false,
  players,
  elo: null,
  elo_error: null,
  elo_bound: null,
  normalized_elo: null,
  los: null,
  pairs: null,
  sprt: null,
  ...figures,
});

export const replay = (parts: Partial<Replay>): Replay => ({
  number: 1,
  players: [0, 1],
  sides: [1, 2],
  winner: null,
  forfeit: null,
  opening: 0,
  start: null,
  steps: [],
  ...parts,
});
