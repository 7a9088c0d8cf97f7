import type { ComponentChildren } from "preact";
import type { Snapshot } from "../../generated/messages";
import { Nameplate } from "../../table/Nameplate";
import { nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Card } from "./Card";
import { UNSEEN } from "./cards";
import { boardOf, handsDealt, remarkOf, type Place, type Remark } from "./selectors";
import { words } from "./words";

interface Props {
  table: Snapshot;
  seat: number;
  place: Place;
  /** Dresses a card of the hand, for the seat that can play it. */
  wrap?: (face: ComponentChildren, card: string, index: number) => ComponentChildren;
}

/** A raise is loud until it has been answered. */
function Bubble({ remark, asked }: { remark: Remark; asked: number | null }) {
  if (remark.type !== "raise") return <p class="bubble">{words.answers[remark.type]}</p>;
  return (
    <p class={classes("bubble", { shout: remark.stake === asked })}>{words.shout(remark.stake)}</p>
  );
}

export function Seat({ table, seat, place, wrap = (face) => face }: Props) {
  const { hands, manilhas, log, asked } = boardOf(table);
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
      {remark && <Bubble key={log.indexOf(remark)} remark={remark} asked={asked} />}
    </div>
  );
}
