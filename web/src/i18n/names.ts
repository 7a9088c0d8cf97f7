// A default name is stored in English, and shown in the reader's language.
import type { Member, Reply, Snapshot } from "../generated/messages";
import { range } from "../range";
import { words } from "../words";

const MAX_SEATS = 4;

export const YOU = "You";

export const numberedName = (seat: number) => `Player ${seat}`;

const DEFAULTS = [
  { stored: YOU, shown: words.you },
  ...range(MAX_SEATS).map((it) => ({ stored: numberedName(it + 1), shown: words.player(it + 1) })),
];

export const shownName = (name: string) =>
  DEFAULTS.find(({ stored }) => stored === name)?.shown ?? name;

/** For a name that goes from a table that is shown into something that is stored. */
export const storedName = (name: string) =>
  DEFAULTS.find(({ shown }) => shown === name)?.stored ?? name;

const named = <Thing extends { name: string }>(it: Thing) => ({ ...it, name: shownName(it.name) });

const namedTable = (table: Snapshot): Snapshot => ({
  ...table,
  seats: table.seats.map(named),
  room: table.room && { ...table.room, chat: table.room.chat.map(named) },
});

export function withShownNames(reply: Reply): Reply {
  switch (reply.type) {
    case "table":
      return { ...reply, table: namedTable(reply.table) };
    case "replay":
      return { ...reply, replay: { ...reply.replay, table: namedTable(reply.replay.table) } };
    case "history": {
      const teamsOf = (teams: Member[][]) => teams.map((team) => team.map(named));
      return { ...reply, games: reply.games.map((it) => ({ ...it, teams: teamsOf(it.teams) })) };
    }
    case "lobby": {
      const namesOf = (names: (string | null)[]) => names.map((it) => it && shownName(it));
      return { ...reply, rooms: reply.rooms.map((it) => ({ ...it, names: namesOf(it.names) })) };
    }
    default:
      return reply;
  }
}
