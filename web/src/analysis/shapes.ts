// The arrows and badges that an analysis or a review draws over a board.
import { createContext } from "preact";

export interface Shapes {
  /** The best first. `value` is the mover's expected result. */
  lines: { moves: string[]; value: number }[];
  /** The bad move that was played in this position. */
  wrong?: string;
  /** Who will own each point, row by row: from 100 for side 1 to -100 for side 2. */
  ownership?: number[] | null;
}

export const NO_SHAPES: Shapes = { lines: [] };

export const ShapesContext = createContext(NO_SHAPES);
