import { useMemo } from "preact/hooks";
import { lineThrough, type Node } from "../analysis/tree";
import type { Spot } from "../generated/messages";
import type { Session } from "../session/useSession";
import type { Attempt, Slip } from "./faults";
import { useReview } from "./useReview";

/** Judges the move that is made in place of a slip. Any that is no slip itself will do. */
export function useRetry(
  session: Session,
  start: Omit<Spot, "moves">,
  tried: { slip: Slip; from: Node } | null,
  shown: Node | undefined,
): Attempt {
  const answer = tried && shown?.parent === tried.from ? shown : null;
  const known = [tried?.slip.better[0], tried?.slip.move].indexOf(answer?.move);
  const line = useMemo(
    () => (answer && known < 0 ? lineThrough(answer).slice(0, answer.ply + 1) : null),
    [answer],
  );
  const { notes, accounts } = useReview(session, start, line, tried?.slip.ply);

  if (!answer) return "asked";
  if (known >= 0) return known === 0 ? "good" : "bad";
  if (!accounts) return "judging";
  return notes[0]?.judgement?.fault === null ? "good" : "bad";
}
