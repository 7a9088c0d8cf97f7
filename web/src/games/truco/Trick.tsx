import type { TrucoBoard } from "../../generated/truco";
import { classes } from "../../ui/classes";
import { Card } from "./Card";
import { trickInSight, type Place } from "./selectors";
import { words } from "./words";

export function Trick({ board, place }: { board: TrucoBoard; place: (seat: number) => Place }) {
  const trick = trickInSight(board);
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
          <Card card={card} down={down} manilhas={board.manilhas} />
        </div>
      ))}
    </div>
  );
}
