// What the page says of tournaments.
import type { PairingResult } from "../generated/messages";
import { number, t } from "../i18n";

const RESULTS: Record<PairingResult, string> = {
  first: "1–0",
  draw: "½–½",
  second: "0–1",
  "first-by-forfeit": t("tournament-forfeit", { score: "1–0" }),
  "second-by-forfeit": t("tournament-forfeit", { score: "0–1" }),
  "both-forfeit": t("tournament-forfeit", { score: "0–0" }),
};

export const words = {
  title: t("tournament-title"),
  none: t("tournament-none"),
  organise: t("tournament-organise"),
  name: t("tournament-name"),
  system: t("tournament-system"),
  swiss: t("tournament-swiss"),
  roundRobin: t("tournament-round-robin"),
  rounds: t("tournament-rounds"),
  pairsHelp: t("tournament-pairs-help"),
  bestOfThree: t("tournament-best-of-three"),
  noShow: t("tournament-no-show"),
  minutes: (minutes: number) => number(minutes, { style: "unit", unit: "minute" }),

  over: t("tournament-over"),
  enter: t("tournament-enter"),
  joinPair: (name: string) => t("tournament-join-pair", { partner: name }),
  needsPartner: t("tournament-needs-partner"),
  waiting: t("tournament-waiting"),
  play: t("tournament-play"),
  withdraw: t("tournament-withdraw"),
  withdrawWarning: t("tournament-withdraw-warning"),
  withdrawn: t("tournament-withdrawn"),
  rejoin: t("tournament-rejoin"),

  organiser: t("tournament-organiser"),
  pair: (round: number) => t("tournament-pair", { round }),
  allMet: t("tournament-all-met"),
  add: t("tournament-add"),
  addHelp: t("tournament-add-help"),
  removeEntry: t("tournament-remove-entry"),
  readmit: t("tournament-readmit"),
  entry: t("tournament-entry"),
  finish: t("tournament-finish"),
  finishWarning: t("tournament-finish-warning"),

  standings: t("tournament-standings"),
  points: t("tournament-points"),
  tieBreaks: t("tournament-tie-breaks"),
  number,
  round: (round: number) => t("tournament-round", { round }),
  bye: t("tournament-bye"),
  results: RESULTS,
  resultOf: (board: number) => t("tournament-result-of", { board }),
  game: (number: number) => t("tournament-game", { number }),
  projector: t("tournament-projector"),
  exports: {
    standings: t("tournament-export-standings"),
    results: t("tournament-export-results"),
    games: t("tournament-export-games"),
  },
};
