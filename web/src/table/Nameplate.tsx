import type { ComponentChildren } from "preact";
import type { Snapshot } from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import { parseSpec } from "../spec";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { words } from "../words";
import { Clock } from "./Clock";

interface Props {
  table: Snapshot;
  seat: number;
  /** The seat's piece, in games that have one. */
  children?: ComponentChildren;
}

function StatusIcon({ icon, label }: { icon: IconName; label: string }) {
  return (
    <small role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </small>
  );
}

export function Nameplate({ table, seat, children }: Props) {
  const state = table.seats[seat - 1];
  if (!state) return null;
  const { name, player, thinking, side, presence, clock, badge } = state;
  const isGuest = table.room !== null && player === null && badge?.member === null;
  const marks = [badge?.rating && words.rating(badge.rating), isGuest && words.guest]
    .filter(Boolean)
    .join(" ");
  const due = !table.result && table.turn.includes(seat);
  return (
    <div class={classes("nameplate", { due, thinking })} data-side={side} aria-current={due}>
      {children}
      <div class="who">
        <b>{name}</b>
        {marks && <span class="marks">{marks}</span>}
      </div>
      {player !== null && (
        <small title={player}>
          <Icon name="bot" />
          <span>{serverWords.player(parseSpec(player).name).toLowerCase()}</span>
        </small>
      )}
      {presence.type === "away" && <StatusIcon icon="away" label={words.away} />}
      {presence.type === "stood-in" && <StatusIcon icon="bot" label={words.stoodIn} />}
      {clock && <Clock left={clock} label={words.clockOf(name)} />}
    </div>
  );
}
