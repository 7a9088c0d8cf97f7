// Screen reader announcements and sounds for draughts.
import type { Announcement, Announcer } from "../../announce/announcements";
import { words as spoken } from "../../announce/words";
import { nameOf } from "../../table/seats";
import { boardOf, pieceOn } from "./selectors";
import { moveName, squareName } from "./squares";

export const announceDraughts: Announcer = (table, ply) => {
  const board = boardOf(table);
  const { last, before, squares } = board;
  const { seat, move } = table.moves[ply] ?? {};
  if (!seat || !move) return [];
  const name = nameOf(table, seat);
  // The board keeps only the last move's route.
  if (ply < table.moves.length - 1 || !last || before === null) {
    return [{ text: spoken.played(name, moveName(move, board)) }];
  }

  const named = (square: number) => squareName(square, board);
  const [from, to] = [last.path[0] ?? 0, last.path.at(-1) ?? 0];
  const taken = last.captured.map(named).join(", ");
  const told: Announcement = taken
    ? { text: spoken.jumped(name, named(from), named(to), taken), sound: "capture" }
    : { text: spoken.moved(name, named(from), named(to)), sound: "disc" };
  const isCrowned = pieceOn(squares, to)?.king && !pieceOn(before, from)?.king;
  return isCrowned ? [told, { text: spoken.crowned(named(to)) }] : [told];
};
