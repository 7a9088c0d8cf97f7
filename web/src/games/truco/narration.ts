import type { Snapshot } from "../../generated/messages";
import type { TrucoEvent } from "../../generated/truco";
import { nameOf, teamOf } from "../../table/seats";
import { words } from "./words";

export function eventText(table: Snapshot, event: Exclude<TrucoEvent, { type: "deal" }>) {
  switch (event.type) {
    case "play":
      return (event.card === null ? words.hid : words.played)(nameOf(table, event.seat));
    case "raise":
      return words.raised(nameOf(table, event.seat), event.stake);
    case "accept":
      return words.accepted(nameOf(table, event.seat), event.stake);
    case "fold":
      return words.folded(nameOf(table, event.seat));
    case "trick":
      return event.winner === null ? words.trickTied : words.tookTrick(nameOf(table, event.winner));
    case "hand":
      return event.winner === null
        ? words.handTied
        : words.wonHand(teamOf(table, event.winner), event.points);
  }
}
