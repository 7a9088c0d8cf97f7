import type { ComponentChildren } from "preact";
import type { Snapshot } from "../../generated/messages";
import { Nameplate } from "../../table/Nameplate";
import { nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Card } from "./Card";
import { UNSEEN } from "./cards";
import { boardOf, handsDealt, remarkOf, type Place, type Remark } from "./reading";
import { words } from "./words";

interface Props {
  table: Snapshot;
  seat: number;
  place: Place;
  /** Dresses a card of the hand, for the seat that can play it. */
  wrap?: (face: ComponentChildren, card: string, index: number) => ComponentChildren;
}

function Bubble({ remark }: { remark: Remark }) {
  if (remark.type === "raise") return <p class="bubble shout">{words.shout(remark.stake)}</p>;
  return <p class="bubble">{remark.type === "accept" ? words.accepts : words.folds}</p>;
}

export function Seat({ table, seat, place, wrap = (face) => face }: Props) {
  const { hands, manilhas, log } = boardOf(table);
  const hand = hands[seat - 1] ?? [];
  const remark = remarkOf(log, seat);
  const open = hand.some((card) => card !== UNSEEN);
  return (
    <div class={`seat ${place}`}>
      <Nameplate table={table} seat={seat} />
      <ul
        key={handsDealt(log)}
        class={classes("hand", { open })}
        aria-label={words.handOf(nameOf(table, seat))}
      >
        {hand.map((card, index) => (
          <li key={card === UNSEEN ? index : card}>
            {wrap(<Card card={card} manilhas={manilhas} />, card, index)}
          </li>
        ))}
      </ul>
      {remark && <Bubble key={log.indexOf(remark)} remark={remark} />}
    </div>
  );
}
