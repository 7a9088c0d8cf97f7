import { announceDots } from "../games/dots/announcements";
import { announceDraughts } from "../games/draughts/announcements";
import { announceGomoku } from "../games/gomoku/announcements";
import type { ByFamily } from "../games/registry";
import { announceTruco } from "../games/truco/announcements";
import type { Snapshot } from "../generated/messages";
import { range } from "../range";
import type { Announcement, Announcer } from "./announcements";
import { words } from "./words";

const announcers: ByFamily<Announcer> = {
  dots: announceDots,
  draughts: announceDraughts,
  envido: announceTruco,
  gomoku: announceGomoku,
  truco: announceTruco,
};

/** Several engine moves may arrive in one snapshot. Beyond this many, only the last is announced. */
const MAX_ANNOUNCED = 4;

/** What was played between two snapshots of a table. */
export function announcementsSince(before: Snapshot, table: Snapshot): Announcement[] {
  const isNewGame = table.round !== before.round;
  const [known, plies] = [isNewGame ? 0 : before.moves.length, table.moves.length];
  if (plies < known) return [{ text: plies === 0 ? words.backToStart : words.backTo(plies) }];
  const first = plies - known > MAX_ANNOUNCED ? plies - 1 : known;
  const tell = (index: number) => announcers[table.family]?.(table, first + index) ?? [];
  return [...(isNewGame ? [{ text: words.newGame }] : []), ...range(plies - first).flatMap(tell)];
}
