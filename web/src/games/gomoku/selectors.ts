// What a snapshot says about a game of five in a row.
import type { GomokuBoard } from "../../generated/gomoku";
import type { PlayedMove, Snapshot } from "../../generated/messages";
import { formatPoint, parsePoint } from "../grid/points";
import { skinOf } from "./skins";

export const boardOf = (table: Snapshot) => table.board as GomokuBoard;

export const COLOUR_OF_MARK: Record<string, number> = { X: 1, O: 2 };
const COLOUR_OF_CHOICE: Record<string, number> = { black: 1, white: 2 };

/** Any other move is a pass, or belongs to an opening. */
export const isPoint = (move: string) => /^\d/.test(move);

export const offeredPoint = (move: string) => /^offer:(.+)/.exec(move)?.[1] ?? null;

export const offersNamed = (move: string) =>
  move.startsWith("name:") ? Number(move.slice("name:".length)) : null;

/** The legal move that a tap on this point makes. */
export const moveOn = ({ legal }: Snapshot, point: string | null) =>
  legal.find((move) => (offeredPoint(move) ?? move) === point) ?? null;

export const isChoosing = ({ legal }: Snapshot) =>
  legal.some((move) => move === "black" || offersNamed(move) !== null);

/** The colour of the stone on a point, or the one that a choice takes. */
export function colourOf(move: string, rows: string[]) {
  if (!isPoint(move)) return COLOUR_OF_CHOICE[move];
  const { x, y } = parsePoint(move);
  return COLOUR_OF_MARK[rows[y]?.charAt(x) ?? ""];
}

/** The same, by the name that the game's skin gives it. */
export function colourName(table: Snapshot, move: string) {
  const colour = colourOf(move, boardOf(table).rows);
  return colour ? skinOf(table.name).colours[colour - 1] : undefined;
}

/** A run that has just failed to win. It shows for two plies, as an engine may reply at once. */
export function failedRunOf(table: Snapshot) {
  const runOf = ({ move }: PlayedMove) =>
    boardOf(table).failed.find((it) => it.points.includes(move));
  return table.result ? undefined : table.moves.slice(-2).map(runOf).findLast(Boolean);
}

export const piecesIn = (rows: string[]) =>
  rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => {
      const colour = COLOUR_OF_MARK[mark];
      return colour ? [{ move: formatPoint({ x, y }), colour }] : [];
    }),
  );
