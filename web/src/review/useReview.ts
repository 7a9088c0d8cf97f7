import { useEffect, useState } from "preact/hooks";
import { movesOf, type Start, type TreeNode } from "../analysis/tree";
import type { SideSummary, Note } from "../generated/messages";
import type { Session } from "../session/useSession";

export interface ReviewResult {
  /** In the order of the game. They arrive last move first. */
  notes: Note[];
  /** Null until the review is complete. */
  accounts: SideSummary[] | null;
}

const NOTHING: ReviewResult = { notes: [], accounts: null };

/** The results so far, by reviewed line. */
const found = new WeakMap<TreeNode[], ReviewResult>();

/** For a review that was made earlier. */
export const cacheReview = (line: TreeNode[], findings: ReviewResult) => found.set(line, findings);

/** Reviews a line's moves from the one with the index `from` on. A lost connection starts it again. */
export function useReview(session: Session, start: Start, line: TreeNode[] | null, from = 0) {
  const [, redraw] = useState({});
  const findings = (line && found.get(line)) ?? NOTHING;

  useEffect(() => {
    if (line === null || findings.accounts) return;
    let notes: Note[] = [];
    const spot = { ...start, moves: movesOf(line) };
    return session.ask({ type: "review", spot, from }, (answer) => {
      // The offline worker may restart a review after it downloads missing data.
      if (answer.type === "note")
        notes = [answer.note, ...notes.filter(({ ply }) => ply > answer.note.ply)];
      const accounts = answer.type === "accounts" ? answer.accounts : [];
      found.set(line, { notes, accounts: answer.type === "note" ? null : accounts });
      redraw({});
    });
  }, [line, session.status]);

  return findings;
}
