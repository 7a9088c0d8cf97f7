import type { LikelyCards } from "../../../generated/truco";
import { CardChip } from "../Card";
import { Share } from "./Share";
import { words } from "./words";

/** The chance that a seat holds each manilha and each rank. */
export function Likely({ likely: { seat, cards } }: { likely: LikelyCards }) {
  return (
    <section>
      <h3>{words.likely(seat)}</h3>
      <ul aria-label={words.likely(seat)}>
        {cards.map(([card, chance]) => (
          <Share key={card} share={chance}>
            {card.length > 1 ? <CardChip card={card} /> : words.anyOfRank(card)}
          </Share>
        ))}
      </ul>
    </section>
  );
}
