import type { Countdown, RoomState, SeatState, Snapshot } from "../generated/messages";
import { peopleHere } from "../table/seats";
import { useSecondsLeft } from "../table/useSecondsLeft";
import { Icon, type IconName } from "../ui/Icon";
import { words } from "./words";

function Notice({ icon, text }: { icon: IconName; text: string }) {
  return (
    <p class="notice">
      <Icon name={icon} />
      {text}
    </p>
  );
}

function Missed({ name, left }: { name: string; left: Countdown }) {
  return <Notice icon="away" text={words.standInSoon(name, useSecondsLeft(left))} />;
}

function Absence({ seat: { name, player, presence } }: { seat: SeatState }) {
  if (presence.type === "stood-in") return <Notice icon="bot" text={words.standsIn(name)} />;
  if (presence.type !== "away") return null;
  if (player !== null) return <Notice icon="away" text={words.botMissing(name)} />;
  return presence.stand_in && <Missed name={name} left={presence.stand_in} />;
}

/** Who is missing, and who is looking on. */
export function Notices({ table, room }: { table: Snapshot; room: RoomState | null }) {
  const spectators = room?.spectators ?? 0;
  const isWatching = peopleHere(table).length === 0;
  return (
    <>
      {!table.result && table.seats.map((seat, index) => <Absence key={index} seat={seat} />)}
      {spectators > 0 && (
        <Notice
          icon="eye"
          text={isWatching ? words.watching(spectators - 1) : words.spectators(spectators)}
        />
      )}
    </>
  );
}
