// What the page says about the study.
import type { Level, Share } from "../generated/messages";

const percent = (share: number) => `${Math.round(100 * share)}%`;
const counted = (count: number, one: string, several: string) =>
  `${count} ${count === 1 ? one : several}`;

export const words = {
  title: "The study",
  about: (goal: number) =>
    `How does a program fare against people? Say how well you play, and play ${goal} matches if you can. There are no hints and no takebacks.`,
  kept: "Your name, your level and your moves are kept on this server. The results page shows only totals.",
  game: "Game",
  player: "Opponent",
  subject: (game: string, player: string) => `${game} against ${player}`,
  level: "How well do you play this game?",
  levels: {
    beginner: "Beginner",
    intermediate: "Intermediate",
    advanced: "Advanced",
  } satisfies Record<Level, string>,
  start: "Play a match",
  seeResults: "See the results",

  results: "The study's results",
  none: "No match has been played yet.",
  method:
    "Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned.",
  counts: (volunteers: number, finished: number, draws: number, abandoned: number) =>
    [
      counted(volunteers, "volunteer", "volunteers"),
      `${counted(finished, "match", "matches")} finished`,
      draws > 0 && `${draws} drawn`,
      `${abandoned} abandoned`,
    ]
      .filter(Boolean)
      .join(" · "),
  won: "Won",
  lost: "Lost",
  share: ({ count, share, low, high }: Share) =>
    `${count}: ${percent(share)} (${Math.round(100 * low)}–${percent(high)})`,
};
