// What the coach draws on a board.
import { createContext } from "preact";

export interface Marks {
  /** The best first. `value` is the mover's expected result. */
  lines: { moves: string[]; value: number }[];
  /** A move that was made here, and should not have been. */
  wrong?: string;
}

export const NO_MARKS: Marks = { lines: [] };

export const MarksContext = createContext(NO_MARKS);
