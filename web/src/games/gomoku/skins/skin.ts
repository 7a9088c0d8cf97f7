import type { ComponentType } from "preact";
import type { Size } from "../../../ui/zoom/camera";

/** A way to draw the game. The unit is a cell, and points lie at whole numbers. */
export interface Skin {
  /** The class that sets its colours. */
  name: string;
  /** What Black and White are called. */
  colours: [string, string];
  /** Whether row 1 is at the bottom. */
  countsUpwards?: boolean;
  /** What is printed on the sheet. */
  Surface: ComponentType<Size>;
  /** Drawn round the origin. Black is colour 1. `seed` may vary it a little. */
  Piece: ComponentType<{ colour: number; seed: number }>;
}

/** A number between -1 and 1 that looks random but is the same at every redraw. */
export const wobble = (seed: number) => (Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
