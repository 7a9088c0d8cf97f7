import { useEffect, useState } from "preact/hooks";
import { movesOf, type Node } from "../analysis/tree";
import type { Account, Note, Spot } from "../generated/messages";
import type { Session } from "../session/useSession";

export interface Findings {
  /** In the order of the game. They come from the end back. */
  notes: Note[];
  /** Null until the review is complete. */
  accounts: Account[] | null;
}

const NOTHING: Findings = { notes: [], accounts: null };

/** They last as long as their line does. */
const found = new WeakMap<Node[], Findings>();

/** For a review that was made earlier. */
export const rememberFindings = (line: Node[], findings: Findings) => found.set(line, findings);

/** Reviews a line's moves from the one with the index `from` on. A lost connection starts it again. */
export function useReview(
  session: Session,
  start: Omit<Spot, "moves">,
  line: Node[] | null,
  from = 0,
) {
  const [, redraw] = useState({});
  const findings = (line && found.get(line)) ?? NOTHING;

  useEffect(() => {
    if (line === null || findings.accounts) return;
    let notes: Note[] = [];
    const spot = { ...start, moves: movesOf(line) };
    return session.ask({ type: "review", spot, from }, (answer) => {
      // A back end may start again, once it has data that it lacked.
      if (answer.type === "note")
        notes = [answer.note, ...notes.filter(({ ply }) => ply > answer.note.ply)];
      const accounts = answer.type === "accounts" ? answer.accounts : [];
      found.set(line, { notes, accounts: answer.type === "note" ? null : accounts });
      redraw({});
    });
  }, [line, session.status]);

  return findings;
}
