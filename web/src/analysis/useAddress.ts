import { useLayoutEffect } from "preact/hooks";
import { hrefOf, type Opening } from "./link";
import { lineThrough, movesOf, type Node } from "./tree";
import type { Work } from "./work";

/** Browsers refuse to change the address too often. */
const LAG_MS = 400;

/** The link to the cursor's place. The address bar follows it, and so does the work's own address. */
export function useAddress(work: Work, opening: Opening, cursor: Node) {
  const moves = movesOf(lineThrough(cursor));
  const href = hrefOf({ ...opening, moves, ply: cursor.ply, task: null });
  useLayoutEffect(() => {
    const from = location.hash;
    const timer = setTimeout(() => {
      // The next page may have its address already, a moment before this one goes.
      if (location.hash === from) history.replaceState(null, "", (work.href = href));
    }, LAG_MS);
    return () => clearTimeout(timer);
  }, [href]);
  return href;
}
