import type { ComponentChildren } from "preact";
import type { Snapshot } from "../generated/messages";
import { parseSpec } from "../spec";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

interface Props {
  table: Snapshot;
  seat: number;
  /** The seat's piece, in games that have one. */
  children?: ComponentChildren;
}

export function Nameplate({ table, seat, children }: Props) {
  const state = table.seats[seat - 1];
  if (!state) return null;
  const { name, player, thinking, side } = state;
  const due = !table.result && table.turn.includes(seat);
  return (
    <div class={classes("nameplate", { due, thinking })} data-side={side} aria-current={due}>
      {children}
      <b>{name}</b>
      {player !== null && (
        <small title={player}>
          <Icon name="bot" />
          <span>{parseSpec(player).name}</span>
        </small>
      )}
    </div>
  );
}
