// Games played on the points of a sheet. The unit is a cell, and points lie at whole numbers.
import type { Point, Size } from "../../ui/zoom/camera";

/** From the outermost points to the edge of the sheet. It holds the coordinates. */
export const BORDER = 1.2;

export const sheetSize = ({ width, height }: Size): Size => ({
  width: width - 1 + 2 * BORDER,
  height: height - 1 + 2 * BORDER,
});

export function parsePoint(move: string): Point {
  const [x = 0, y = 0] = move.split(",").map(Number);
  return { x, y };
}

export const formatPoint = ({ x, y }: Point) => `${x},${y}`;

export const isOnBoard = ({ width, height }: Size, { x, y }: Point) =>
  x >= 0 && y >= 0 && x < width && y < height;
