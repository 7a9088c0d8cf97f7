import type { Reading } from "../../../generated/truco";

const CONTROLLERS: Record<string, string> = {
  action: "Which card, and whether to raise",
  reaction: "Whether to accept",
  eleven: "Whether to play the mão de 11",
  bluff: "Whether to bluff",
  induction: "Whether to lay a trap",
};
const VARIABLES: Record<string, string> = {
  tricks: "Tricks so far",
  table: "This trick",
  highest: "Highest card",
  middle: "Middle card",
  lowest: "Lowest card",
  opponent_card: "Opponent's card",
  partner_card: "Partner's card",
  our_gap: "Our gap to 12",
  their_gap: "Their gap to 12",
  aggression: "Their aggression",
};
const CALLS: Record<string, string> = { raise: "Raise", accept: "Accept", fold: "Fold" };
/** Their numbers only stand for the names of their terms. */
const NAMED = ["position", "tricks", "table", "their_raise", "seats", "manilhas"];

const percent = (share: number) => `${Math.round(100 * share)}%`;
const rounded = (value: number) => String(Math.round(10 * value) / 10);
const plain = (text: string) => text.replaceAll("_", " ");
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const variable = (name: string) => VARIABLES[name] ?? capital(plain(name));

/** The terms that apply: the best fit first and, of equal fits, the first in the file. */
const fitting = ({ terms }: Reading) =>
  terms.filter(({ degree }) => degree > 0).sort((a, b) => b.degree - a.degree);

export const words = {
  holding: "It held",
  chances: "The moves that it weighed",
  calls: CALLS,
  play: "Play",
  down: "face down",
  chosen: "its choice",
  percent,

  likely: (seat: number) => `What it thought that seat ${seat} held`,
  anyOfRank: (rank: string) => `Any ${rank}`,

  aggression: (index: number) =>
    `Aggression index of its opponents: ${index > 0 ? "+" : ""}${rounded(index)}`,
  passive: "Passive",
  aggressive: "Aggressive",

  controller: (name: string) => CONTROLLERS[name] ?? name,
  inputs: "Inputs",
  rules: "Rules that fired",
  rule: (number: number) => `Rule ${number}`,
  noRule: "No rule fired.",
  sentence: (rule: string) => `${capital(plain(rule))}.`,
  variable,
  reading: (reading: Reading) => {
    const [best, next] = fitting(reading);
    if (reading.name.endsWith("_card") && reading.value === 0) return "none";
    if (!best) return rounded(reading.value);
    const terms = plain(next && best.degree < 1 ? `${best.name} or ${next.name}` : best.name);
    return NAMED.includes(reading.name) ? terms : `${rounded(reading.value)}, ${terms}`;
  },
  conclusion: (output: Reading) => {
    const terms = fitting(output).map(({ name }) => plain(name));
    const chance = output.name === "card" ? "" : ` (${percent(output.value)})`;
    return `${variable(output.name)}: ${terms.join(" or ") || "undecided"}${chance}.`;
  },
};
