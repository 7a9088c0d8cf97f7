import { dotsNews } from "../games/dots/news";
import { draughtsNews } from "../games/draughts/news";
import { gomokuNews } from "../games/gomoku/news";
import type { ByFamily } from "../games/registry";
import { trucoNews } from "../games/truco/news";
import type { Snapshot } from "../generated/messages";
import { range } from "../range";
import type { News, Teller } from "./news";
import { words } from "./words";

const announcers: ByFamily<Teller> = {
  dots: dotsNews,
  draughts: draughtsNews,
  gomoku: gomokuNews,
  truco: trucoNews,
};

/** Several engine moves may arrive in one snapshot. Beyond this many, only the last is announced. */
const MAX_ANNOUNCED = 4;

/** What was played between two snapshots of a table. */
export function newsSince(before: Snapshot, table: Snapshot): News[] {
  const isNewGame = table.round !== before.round;
  const [known, plies] = [isNewGame ? 0 : before.moves.length, table.moves.length];
  if (plies < known) return [{ text: plies === 0 ? words.backToStart : words.backTo(plies) }];
  const first = plies - known > MAX_ANNOUNCED ? plies - 1 : known;
  const tell = (index: number) => announcers[table.family]?.(table, first + index) ?? [];
  return [...(isNewGame ? [{ text: words.newGame }] : []), ...range(plies - first).flatMap(tell)];
}
