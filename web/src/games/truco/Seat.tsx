import type { ComponentChildren } from "preact";
import type { Snapshot } from "../../generated/messages";
import { SeenSignals } from "../../signals/SeenSignals";
import { Nameplate } from "../../table/Nameplate";
import { nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Card } from "./Card";
import { UNSEEN } from "./cards";
import { boardOf, handsDealt, hasEnvido, isOpen, remarkOf, trumpsOf } from "./selectors";
import type { Remark } from "./selectors";
import { answerShout, raiseShout, tongueOf } from "./shouts";
import { words } from "./words";

interface Props {
  table: Snapshot;
  seat: number;
  place: string;
  /** Dresses a card of the hand, for the seat that can play it. */
  wrap?: (face: ComponentChildren, card: string, index: number) => ComponentChildren;
}

function remarkText(table: Snapshot, remark: Remark) {
  switch (remark.type) {
    case "raise":
      return raiseShout(table, remark.stake);
    case "call":
      return tongueOf(table)[remark.call];
    case "count":
      return remark.count ?? tongueOf(table).good;
    case "leave":
      return tongueOf(table).leave;
    default:
      return answerShout(table, remark.type);
  }
}

export function Seat({ table, seat, place, wrap = (face) => face }: Props) {
  const board = boardOf(table);
  const { hands, log, leader, seats_in, count, flor } = board;
  const hand = hands[seat - 1] ?? [];
  const remark = remarkOf(log, seat);
  const open = hand.some((card) => card !== UNSEEN);
  const out = log.length > 0 && seats_in?.includes(seat) === false;
  return (
    <div class={classes(`seat ${place}`, { out })}>
      <Nameplate table={table} seat={seat}>
        {hasEnvido(table) && seat === leader && (
          <span class="mano" role="img" aria-label={words.mano} title={words.mano} />
        )}
      </Nameplate>
      <ul
        key={handsDealt(log)}
        class={classes("hand", { open })}
        aria-label={words.handOf(nameOf(table, seat))}
      >
        {hand.map((card, index) => (
          <li key={card === UNSEEN ? index : card}>
            {wrap(<Card card={card} manilhas={trumpsOf(table)} />, card, index)}
          </li>
        ))}
      </ul>
      {seat === table.viewer && typeof count === "number" && (
        <p class="own-count">
          <small>{tongueOf(table)[flor ? "flor" : "envido"]}</small> <b>{count}</b>
        </p>
      )}
      {seat !== table.viewer && !open && <SeenSignals table={table} seat={seat} />}
      {/* A call is loud until it has been answered. */}
      {remark && (
        <p key={log.indexOf(remark)} class={classes("bubble", { shout: isOpen(board, remark) })}>
          {remarkText(table, remark)}
        </p>
      )}
    </div>
  );
}
