import { CardChip } from "../games/truco/Card";
import type { GestureOffer } from "../generated/messages";
import { words } from "./words";

/** What a gesture says of its maker's cards. */
export function Meaning({ gesture: { meaning, cards } }: { gesture: GestureOffer }) {
  if (cards.length === 0) return <span>{words.meaning(meaning)}</span>;
  return cards.map((card) => <CardChip key={card} card={card} />);
}
