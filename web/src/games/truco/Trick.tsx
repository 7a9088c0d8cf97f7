import type { Snapshot } from "../../generated/messages";
import { classes } from "../../ui/classes";
import { Card } from "./Card";
import { boardOf, trickInSight, trumpsOf } from "./selectors";
import { words } from "./words";

export function Trick({ table, place }: { table: Snapshot; place: (seat: number) => string }) {
  const trick = trickInSight(boardOf(table));
  return (
    <div class="trick" role="group" aria-label={words.trick}>
      {trick?.plays.map(({ seat, card, down }) => (
        <div
          key={`${seat} ${card}`}
          class={classes(`played ${place(seat)}`, {
            best: trick.winner === seat,
            beaten: trick.done && trick.winner !== seat,
          })}
        >
          <Card card={card} down={down} manilhas={trumpsOf(table)} />
        </div>
      ))}
    </div>
  );
}
