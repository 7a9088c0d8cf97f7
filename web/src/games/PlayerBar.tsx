import type { ComponentChildren } from "preact";
import type { Snapshot } from "../generated/messages";
import { Nameplate } from "../table/Nameplate";

interface Props {
  table: Snapshot;
  /** What goes before a seat's name. */
  badge: (seat: number) => ComponentChildren;
}

/** The row of nameplates above a board. */
export function PlayerBar({ table, badge }: Props) {
  return (
    <div class="rivals" data-seats={table.seats.length}>
      {table.seats.map((_, index) => (
        <Nameplate key={index} table={table} seat={index + 1}>
          {badge(index + 1)}
        </Nameplate>
      ))}
    </div>
  );
}
