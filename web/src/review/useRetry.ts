import { useMemo } from "preact/hooks";
import { lineThrough, type Start, type TreeNode } from "../analysis/tree";
import type { Session } from "../session/useSession";
import type { Attempt, BadMove } from "./badMoves";
import { useReview } from "./useReview";

/** Judges the move played in a retry. Any move that the review would not mark is good. */
export function useRetry(
  session: Session,
  start: Start,
  retry: { badMove: Pick<BadMove, "better" | "move" | "ply">; from: TreeNode } | null,
  shown: TreeNode | undefined,
): Attempt {
  const answer = retry && shown?.parent === retry.from ? shown : null;
  const known = [retry?.badMove.better[0], retry?.badMove.move].indexOf(answer?.move);
  const line = useMemo(
    () => (answer && known < 0 ? lineThrough(answer).slice(0, answer.ply + 1) : null),
    [answer],
  );
  const { notes, accounts } = useReview(session, start, line, retry?.badMove.ply);

  if (!answer) return "asked";
  if (known >= 0) return known === 0 ? "good" : "bad";
  if (!accounts) return "judging";
  return notes[0]?.judgement?.fault === null ? "good" : "bad";
}
