// Which way a sheet's rows run. Moves are the same either way; only their place on the sheet differs.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "../../ui/zoom/camera";

/** The row that is drawn at the top: the first, or the last where rows count upwards. */
export const TopRowContext = createContext(0);

/** Where a point is drawn, and also the point that is drawn at a place. */
export const placeOf = (topRow: number, { x, y }: Point) => ({
  x,
  y: topRow === 0 ? y : topRow - y,
});

export function usePlace() {
  const topRow = useContext(TopRowContext);
  return (point: Point) => placeOf(topRow, point);
}
