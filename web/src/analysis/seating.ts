import type { Snapshot } from "../generated/messages";
import { words as common } from "../words";

/** A position with its players' names, seen from one seat or from none. */
export const seated = (table: Snapshot, names: string[], own: number | null): Snapshot => ({
  ...table,
  seats: table.seats.map((seat, index) => ({
    ...seat,
    name: [names[index]].find(Boolean) ?? common.player(index + 1),
    yours: own === null || own === index + 1,
  })),
});
