import type { LikelyCards } from "../../../generated/cards";
import { CardChip } from "../Card";
import { indexOf } from "../cards";
import { useDeck } from "../deck";
import { Share } from "./Share";
import { words } from "./words";

/** The chance that a seat holds each manilha and each rank. */
export function Likely({ likely: { seat, cards } }: { likely: LikelyCards }) {
  const deck = useDeck();
  return (
    <section>
      <h3>{words.likely(seat)}</h3>
      <ul aria-label={words.likely(seat)}>
        {cards.map(([card, chance]) => (
          <Share key={card} share={chance}>
            {card.length > 1 ? <CardChip card={card} /> : words.anyOfRank(indexOf(card, deck))}
          </Share>
        ))}
      </ul>
    </section>
  );
}
