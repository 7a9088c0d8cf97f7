// Entering a move square by square. The server lists the path of every legal move (a `Way`),
// so no rule is known here.
import type { Way } from "../../generated/draughts";

/** The ways that begin with these squares. */
export const waysFrom = (ways: Way[], path: number[]) =>
  ways.filter((way) => path.every((square, index) => way.path[index] === square));

/** The squares that may come next: with no path yet, those of the pieces that can move. */
export const nextSquares = (ways: Way[], path: number[]) =>
  waysFrom(ways, path).flatMap((way) => way.path[path.length] ?? []);

export const jumpedOn = (ways: Way[], path: number[]) =>
  waysFrom(ways, path)[0]?.captured.slice(0, Math.max(0, path.length - 1)) ?? [];

export const completed = (ways: Way[], path: number[]) =>
  waysFrom(ways, path).find((way) => way.path.length === path.length);

/** The path once a square is chosen, or null if it cannot be. */
export function extendPath(ways: Way[], path: number[], square: number) {
  if (square === path.at(-1)) return path;
  if (nextSquares(ways, path).includes(square)) return [...path, square];
  const hasJumped = path.length > 1;
  return !hasJumped && nextSquares(ways, []).includes(square) ? [square] : null;
}

/** The ways that continue the path and end on that square. */
export const endingOn = (ways: Way[], path: number[], square: number) =>
  path.length === 0 ? [] : waysFrom(ways, path).filter((way) => way.path.at(-1) === square);

/** All of the path if these ways are one move, and otherwise as far as they agree. */
export function sharedPath([first, ...others]: Way[]) {
  if (!first || others.every(({ move }) => move === first.move)) return first?.path ?? [];
  const fork = first.path.findIndex((at, index) => others.some(({ path }) => path[index] !== at));
  return first.path.slice(0, fork);
}

export interface PartialMove {
  path: number[];
  /** The destination, if it was clicked before the squares on the way. */
  goal: number | null;
}

/** A move is entered square by square, or by skipping to its last. Null if the square is neither. */
export function applyClick(
  ways: Way[],
  { path, goal }: PartialMove,
  square: number,
): PartialMove | null {
  const stepped = extendPath(ways, path, square);
  const end = stepped ? goal : square;
  const leading = end === null ? [] : endingOn(ways, stepped ?? path, end);
  // Picking another piece gives the goal up.
  const keepsPiece = !stepped || stepped[0] === path[0];
  if (leading.length > 0 && keepsPiece) return { path: sharedPath(leading), goal: end };
  return stepped && { path: stepped, goal: null };
}
