// What a snapshot says about a game of draughts.
import type { Colour, DraughtsBoard } from "../../generated/draughts";
import type { Snapshot } from "../../generated/messages";

export interface Piece {
  colour: Colour;
  king: boolean;
}

export const boardOf = (table: Snapshot) => table.board as DraughtsBoard;

export const opposite = (colour: Colour): Colour => (colour === "white" ? "black" : "white");

export const colourOf = ({ first }: DraughtsBoard, seat: number) =>
  seat === 1 ? first : opposite(first);

/** A set-up position may have the second seat to move. */
export function startsMidPair(table: Snapshot) {
  const [{ first, mover }, opening] = [boardOf(table), table.moves[0]];
  return opening ? opening.seat === 2 : mover !== first;
}

export function pieceOn(squares: string, square: number): Piece | null {
  const letter = squares.charAt(square - 1);
  if (letter === ".") return null;
  return { colour: "wW".includes(letter) ? "white" : "black", king: "WB".includes(letter) };
}

/** The first seat at this screen, or else the first seat. */
export const nearSeat = ({ seats }: Snapshot) => seats.findIndex(({ yours }) => yours) + 1 || 1;

/** None once the game has ended off the board. */
export const waysOf = (table: Snapshot) => (table.legal.length > 0 ? boardOf(table).ways : []);

/** The draw counters to show. The one for king moves always runs, so it is hidden while at zero. */
export const countsOf = ({ counts }: DraughtsBoard) =>
  counts.filter(({ rule, plies }) => rule !== "king-moves" || plies > 0);
