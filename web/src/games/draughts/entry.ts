// Entering a move square by square. The board lists every legal way, so no rule is known here.
import type { Way } from "../../generated/draughts";

/** The ways that begin with these squares. */
export const following = (ways: Way[], path: number[]) =>
  ways.filter((way) => path.every((square, index) => way.path[index] === square));

/** The squares that may come next: with no path yet, those of the pieces that can move. */
export const nextSquares = (ways: Way[], path: number[]) =>
  following(ways, path).flatMap((way) => way.path[path.length] ?? []);

export const jumpedOn = (ways: Way[], path: number[]) =>
  following(ways, path)[0]?.captured.slice(0, Math.max(0, path.length - 1)) ?? [];

export const completed = (ways: Way[], path: number[]) =>
  following(ways, path).find((way) => way.path.length === path.length);

/** The path once a square is chosen, or null if it cannot be. */
export function extended(ways: Way[], path: number[], square: number) {
  if (square === path.at(-1)) return path;
  if (nextSquares(ways, path).includes(square)) return [...path, square];
  const hasJumped = path.length > 1;
  return !hasJumped && nextSquares(ways, []).includes(square) ? [square] : null;
}
