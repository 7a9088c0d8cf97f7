import { useContext } from "preact/hooks";
import { CardArt } from "./art/CardArt";
import { inkOf, Suit } from "./art/Suit";
import { cardName, indexOf, rankOf, suitOf, UNSEEN } from "./cards";
import { FixedDeck, useDeck } from "./deck";
import { words } from "./words";

interface Props {
  card: string;
  manilhas?: string[];
  down?: boolean;
}

export function Card({ card, manilhas = [], down = false }: Props) {
  const [plain, isOfEnvido] = [cardName(card, useDeck()), useContext(FixedDeck) !== null];
  const manilha = !down && manilhas.includes(card);
  const marked = isOfEnvido ? words.trump(plain) : words.manilha(plain, card === manilhas.at(-1));
  const name = manilha ? marked : plain;
  return (
    <svg
      class="card"
      viewBox="0 0 100 140"
      data-card={card === UNSEEN ? undefined : card}
      role="img"
      aria-label={down ? words.playedDown(name) : name}
    >
      <CardArt card={down ? UNSEEN : card} manilha={manilha} />
    </svg>
  );
}

/** A card small enough for a line of text. */
export function CardChip({ card }: { card: string }) {
  const [deck, suit] = [useDeck(), suitOf(card)];
  return (
    <span class={`card-chip ${inkOf(suit, deck)}`} role="img" aria-label={cardName(card, deck)}>
      {indexOf(rankOf(card), deck)}
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <Suit deck={deck} suit={suit} size={20} />
      </svg>
    </span>
  );
}

/** A rank, as the deck prints it. */
export const Rank = ({ rank }: { rank: string }) => <>{indexOf(rank, useDeck())}</>;
