import { MODES } from "../../generated/truco-rules";
import type { Choices } from "../../spec";
import type { DeckName } from "./deck";
import { words } from "./words";

export const UNSEEN = "?";

/** The deck and the stakes of the chosen mode, as the Rust rules have them. */
export const modeOf = ({ mode = "paulista" }: Choices) => MODES[mode as keyof typeof MODES];

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

const SPANISH_RANKS: Record<string, string> = { A: "1", Q: "10", J: "11", K: "12" };

/** A rank as it is printed. */
export const indexOf = (rank: string, deck: DeckName) =>
  (deck === "spanish" ? SPANISH_RANKS[rank] : undefined) ?? rank;

export function cardName(card: string, deck: DeckName) {
  if (card === UNSEEN) return words.hiddenCard;
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return deck === "french" ? words.card(rank, suit) : words.spanishCard(indexOf(rank, deck), suit);
}
