// Where the dark squares are, and what they are called. They count from 1, in reading order with
// White at the bottom.
import type { DraughtsBoard } from "../../generated/draughts";
import { range } from "../../range";

/** A board as it lies on the screen. */
export interface Layout extends Pick<DraughtsBoard, "size" | "algebraic"> {
  /** Black is at the bottom. */
  turned: boolean;
}

/** In squares, from the top left corner of the screen's board. */
export interface Coords {
  x: number;
  y: number;
}

export const squaresOf = (size: number) => range(size ** 2 / 2).map((index) => index + 1);

const orient = (square: number, { size, turned }: Layout) =>
  turned ? size ** 2 / 2 + 1 - square : square;

export function coordsOf(square: number, layout: Layout): Coords {
  const index = 2 * (orient(square, layout) - 1);
  const y = Math.floor(index / layout.size);
  return { x: (index % layout.size) + 1 - (y % 2), y };
}

export function gridStyle(square: number, layout: Layout) {
  const { x, y } = coordsOf(square, layout);
  return { gridArea: `${y + 1} / ${x + 1}` };
}

/** Null on a light square, and off the board. */
export function squareAt({ x, y }: Coords, layout: Layout) {
  const { size } = layout;
  const isDark = Math.min(x, y) >= 0 && Math.max(x, y) < size && (x + y) % 2 === 1;
  return isDark ? orient(Math.floor((y * size + x) / 2) + 1, layout) : null;
}

export const fileName = (x: number) => "abcdefgh".charAt(x);

export function squareName(square: number, { size, algebraic }: Omit<Layout, "turned">) {
  const { x, y } = coordsOf(square, { size, algebraic, turned: false });
  return algebraic ? `${fileName(x)}${size - y}` : String(square);
}

/** Moves arrive in numbers. */
export const moveName = (move: string, board: Omit<Layout, "turned">) =>
  move.replace(/\d+/g, (square) => squareName(Number(square), board));
