// What a person has drawn on the board, and the pen that draws it.
import { createContext } from "preact";
import type { Drawing } from "./annotations";

export interface Markup {
  drawings: Drawing[];
  /** Where the shape that is being drawn begins. */
  from: string | null;
  /** While it is set, a board calls it with the place of each tap, and plays no move. */
  draw: ((place: string) => void) | null;
  isNumbered: boolean;
}

export const NO_MARKUP: Markup = { drawings: [], from: null, draw: null, isNumbered: false };

export const MarkupContext = createContext(NO_MARKUP);
