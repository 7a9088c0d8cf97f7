import { words } from "./words";

export const UNSEEN = "?";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

export const cardName = (card: string) =>
  card === UNSEEN ? words.hiddenCard : words.card(rankOf(card), suitOf(card));
