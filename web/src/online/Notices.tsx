import type { Countdown, RoomState, SeatState, Snapshot } from "../generated/messages";
import { nameOf, localSeats } from "../table/seats";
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

function CountdownNotice(props: { left: Countdown; text: (seconds: number) => string }) {
  const seconds = useSecondsLeft(props.left);
  return seconds > 0 ? <Notice icon="away" text={props.text(seconds)} /> : null;
}

function Absence({ seat, say }: { seat: SeatState; say: typeof words.awaited }) {
  const { name, player, presence } = seat;
  if (presence.type === "stood-in") return <Notice icon="bot" text={words.standsIn(name)} />;
  if (presence.type !== "away") return null;
  if (player !== null) return <Notice icon="away" text={words.botMissing(name)} />;
  return (
    presence.wait && <CountdownNotice left={presence.wait} text={(seconds) => say(name, seconds)} />
  );
}

/** For a replay. */
export function StandInMove({ table }: { table: Snapshot }) {
  const last = table.moves.at(-1);
  if (!last?.stand_in || last.seat === null) return null;
  return <Notice icon="bot" text={words.standInMoved(nameOf(table, last.seat))} />;
}

/** Who is missing, and who is looking on. */
export function Notices({ table, room }: { table: Snapshot; room: RoomState | null }) {
  const spectators = room?.spectators ?? 0;
  const isWatching = localSeats(table).length === 0;
  const isDuel = table.seats.length === 2 || table.rated || table.tournament !== null;
  const inPlay = isDuel ? words.choiceSoon : words.standInSoon;
  const say = room?.waiting && table.tournament !== null ? words.awaited : inPlay;
  return (
    <>
      {!table.result &&
        table.seats.map((seat, index) => <Absence key={index} seat={seat} say={say} />)}
      {room?.call_off && <CountdownNotice left={room.call_off} text={words.callOffSoon} />}
      {spectators > 0 && (
        <Notice
          icon="eye"
          text={isWatching ? words.watching(spectators - 1) : words.spectators(spectators)}
        />
      )}
    </>
  );
}
