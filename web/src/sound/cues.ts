import { announcementsSince } from "../announce/registry";
import type { Snapshot } from "../generated/messages";
import { isAsked, yourSide } from "../table/seats";
import type { Sound } from "./sounds";

function ending(table: Snapshot): Sound {
  const [winner, side] = [table.result?.winner ?? null, yourSide(table)];
  if (winner === null || side === null) return "over";
  return winner === side ? "won" : "lost";
}

/** The sounds of a change at a table, in order. `name` is the one that this person chats under. */
export function cues(before: Snapshot, table: Snapshot, name: string): Sound[] {
  const line = table.room?.chat.at(-1);
  const isHeard = line && line.number !== before.room?.chat.at(-1)?.number && line.name !== name;
  const heard: (Sound | false | null | undefined)[] = [
    announcementsSince(before, table).findLast(({ sound }) => sound)?.sound,
    !before.result && table.result && ending(table),
    !isAsked(before) && isAsked(table) && "asked",
    isHeard && "chat",
  ];
  return heard.filter((sound) => typeof sound === "string");
}
