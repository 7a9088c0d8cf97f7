import type { GomokuBoard } from "../../generated/gomoku";
import type { Snapshot } from "../../generated/messages";
import type { Size } from "../../ui/zoom/camera";
import { moveAt, parsePoint } from "../grid/points";

export const boardOf = (table: Snapshot) => table.board as GomokuBoard;

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const lettered = ({ width }: Size) => width <= LETTERS.length;

export const columnLabel = (x: number, size: Size) =>
  lettered(size) ? LETTERS.charAt(x) : String(x + 1);

/** `7,7` reads `h8`, or `8-8` on a board too wide for letters. */
export function pointLabel(move: string, size: Size) {
  const { x, y } = parsePoint(move);
  return `${columnLabel(x, size)}${lettered(size) ? "" : "-"}${y + 1}`;
}

export const COLOUR_OF_MARK: Record<string, number> = { X: 1, O: 2 };
export const COLOUR_OF_CHOICE: Record<string, number> = { black: 1, white: 2 };

/** Any other move is a choice of Swap2. */
export const isPoint = (move: string) => move.includes(",");

/** The colour of the stone on a point, or the one that a choice takes. */
export function colourOf(move: string, rows: string[]) {
  if (!isPoint(move)) return COLOUR_OF_CHOICE[move];
  const { x, y } = parsePoint(move);
  return COLOUR_OF_MARK[rows[y]?.charAt(x) ?? ""];
}

export const piecesIn = (rows: string[]) =>
  rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => {
      const colour = COLOUR_OF_MARK[mark];
      return colour ? [{ move: moveAt({ x, y }), colour }] : [];
    }),
  );
