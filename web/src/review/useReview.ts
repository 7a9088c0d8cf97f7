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

/** Reviews a line's moves from the one with the index `from` on. A lost connection starts it again. */
export function useReview(
  session: Session,
  start: Omit<Spot, "moves">,
  line: Node[] | null,
  from = 0,
) {
  const [found, setFound] = useState({ ...NOTHING, line });
  const findings = found.line === line ? found : NOTHING;

  useEffect(() => {
    if (line === null || findings.accounts) return;
    let notes: Note[] = [];
    const spot = { ...start, moves: movesOf(line) };
    return session.ask({ type: "review", spot, from }, (answer) => {
      if (answer.type === "note") notes = [answer.note, ...notes];
      const accounts = answer.type === "accounts" ? answer.accounts : [];
      setFound({ line, notes, accounts: answer.type === "note" ? null : accounts });
    });
  }, [line, session.status]);

  return findings;
}
