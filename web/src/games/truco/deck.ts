// Which faces the cards have: French suits, or the Spanish ones that envido always uses.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { getStored, setStored } from "../../stored";

export const DECKS = ["french", "spanish"] as const;
export type DeckName = (typeof DECKS)[number];

const CHOSEN = "deck-chosen";

export const chosenDeck = () => DECKS.find((deck) => deck === getStored("deck")) ?? "french";

export function chooseDeck(deck: DeckName) {
  setStored("deck", deck);
  dispatchEvent(new Event(CHOSEN));
}

export const deckOf = ({ family }: { family: string }) =>
  family === "envido" ? "spanish" : chosenDeck();

/** Overrides the reader's choice. */
export const FixedDeck = createContext<DeckName | null>(null);

export function useDeck() {
  const [chosen, setChosen] = useState(chosenDeck);
  useEffect(() => {
    const follow = () => setChosen(chosenDeck);
    addEventListener(CHOSEN, follow);
    return () => removeEventListener(CHOSEN, follow);
  }, []);
  return useContext(FixedDeck) ?? chosen;
}
