import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../generated/messages";
import { boardOf } from "./selectors";

/** A position with a move part made: its piece is at the end of `path`. */
export interface BoardFrame {
  squares: string;
  path: number[];
  jumped: number[];
}

/** A little longer than a piece takes to slide, and shorter than the table waits for each jump. */
const MS_PER_HOP = 270;
const DONE = Infinity;

function firstHop(table: Snapshot) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return DONE;
  const mover = table.seats[(table.moves.at(-1)?.seat ?? 0) - 1];
  // A person has watched all but the last of their own jumps while entering them.
  const wasEntered = table.viewer !== null && mover?.yours;
  return wasEntered ? (boardOf(table).last?.path.length ?? DONE) - 1 : 1;
}

/** Animates a new move hop by hop. Returns the current frame, or null when it is over. */
export function useMoveAnimation(table: Snapshot): BoardFrame | null {
  const { last, before } = boardOf(table);
  const plies = table.moves.length;
  const [shown, setShown] = useState({ plies, hop: DONE });
  const start = plies > shown.plies ? firstHop(table) : DONE;
  const hop = plies === shown.plies ? shown.hop : start;
  const frame =
    last && before !== null && hop < last.path.length
      ? { squares: before, path: last.path.slice(0, hop + 1), jumped: last.captured.slice(0, hop) }
      : null;

  useEffect(() => {
    setShown({ plies, hop });
    if (!frame) return;
    const timer = setTimeout(() => setShown({ plies, hop: hop + 1 }), MS_PER_HOP);
    return () => clearTimeout(timer);
  }, [plies, hop]);

  return frame;
}
