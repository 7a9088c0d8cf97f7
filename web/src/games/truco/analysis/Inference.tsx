import type { Snapshot } from "../../../generated/messages";
import type { MasterExplanation } from "../../../generated/cards";
import { nameOf } from "../../../table/seats";
import { CardChip, Rank } from "../Card";
import { words as reasons } from "../reasons/words";
import { words } from "./words";

/** The chance that each hidden hand holds a manilha or a rank, strongest first. */
export function Inference({ why, table }: { why: unknown; table: Snapshot }) {
  return (why as MasterExplanation).likely.map(({ seat, cards }) => (
    <section key={seat} class="inference">
      <h3>{words.likely(nameOf(table, seat))}</h3>
      <ul>
        {cards.map(([card, chance]) => (
          <li key={card} style={{ "--share": `${100 * chance}%` }}>
            {card.length > 1 ? (
              <CardChip card={card} />
            ) : (
              <b>
                <Rank rank={card} />
              </b>
            )}
            <small>{reasons.percent(chance)}</small>
          </li>
        ))}
      </ul>
    </section>
  ));
}
