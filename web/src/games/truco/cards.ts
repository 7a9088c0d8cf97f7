import { MODES } from "../../generated/truco-rules";
import type { Choices } from "../../spec";
import { words } from "./words";

export const UNSEEN = "?";

/** The deck and the stakes of the chosen mode, as the Rust rules have them. */
export const modeOf = ({ mode = "paulista" }: Choices) => MODES[mode as keyof typeof MODES];

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

export const cardName = (card: string) =>
  card === UNSEEN ? words.hiddenCard : words.card(rankOf(card), suitOf(card));
