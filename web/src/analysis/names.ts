import type { Snapshot } from "../generated/messages";
import { numberedName, shownName } from "../i18n/names";

/** A seat's name, or "Player N" if it is missing or empty. */
export const nameAt = (names: string[], seat: number) =>
  shownName([names[seat - 1]].find(Boolean) ?? numberedName(seat));

/** A position with its players' names, seen from one seat or from none. */
export const withNames = (table: Snapshot, names: string[], own: number | null): Snapshot => ({
  ...table,
  seats: table.seats.map((seat, index) => ({
    ...seat,
    name: nameAt(names, index + 1),
    yours: own === null || own === index + 1,
  })),
});
