import type { Snapshot } from "../../generated/messages";
import { nameOf, teamOf } from "../../table/seats";
import type { CardEvent } from "./selectors";
import { raiseShout, tongueOf } from "./shouts";
import { words } from "./words";

export function eventText(table: Snapshot, event: Exclude<CardEvent, { type: "deal" }>) {
  const name = "seat" in event ? nameOf(table, event.seat) : "";
  switch (event.type) {
    case "play":
      return (event.card === null ? words.hid : words.played)(name);
    case "raise":
      return words.raised(name, raiseShout(table, event.stake));
    case "call":
      return words.raised(name, tongueOf(table)[event.call]);
    case "accept":
      return words.accepted(name, event.stake);
    case "fold":
      return words.folded(name);
    case "leave":
      return words.left(name);
    case "count":
      return words.said(name, String(event.count ?? tongueOf(table).good));
    case "show":
      return words.showed(name);
    case "contest":
      return words.wonContest(teamOf(table, event.winner), event.points, event.flor);
    case "duel":
      return words.duel(nameOf(table, event.seats[0]), nameOf(table, event.seats[1]));
    case "trick":
      return event.winner === null ? words.trickTied : words.tookTrick(nameOf(table, event.winner));
    case "hand":
      return event.winner === null
        ? words.handTied
        : words.wonHand(teamOf(table, event.winner), event.points);
  }
}
