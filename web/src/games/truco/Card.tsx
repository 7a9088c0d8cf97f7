import { CardArt } from "./art/CardArt";
import { inkOf, Suit } from "./art/Suit";
import { cardName, rankOf, suitOf, UNSEEN } from "./cards";
import { words } from "./words";

interface Props {
  card: string;
  manilhas?: string[];
  down?: boolean;
}

export function Card({ card, manilhas = [], down = false }: Props) {
  const manilha = !down && manilhas.includes(card);
  const name = manilha ? words.manilha(cardName(card), card === manilhas.at(-1)) : cardName(card);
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
  return (
    <span class={`card-chip ${inkOf(suitOf(card))}`} role="img" aria-label={cardName(card)}>
      {rankOf(card)}
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <Suit suit={suitOf(card)} size={20} />
      </svg>
    </span>
  );
}
