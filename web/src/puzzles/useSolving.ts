import { useEffect, useState } from "preact/hooks";
import { lineThrough, movesTo, treeOf } from "../analysis/tree";
import { usePosition } from "../analysis/usePosition";
import { useRetry } from "../review/useRetry";
import type { Session } from "../session/useSession";
import type { Puzzle } from "./puzzle";

export type Phase = "asked" | "onward" | "judging" | "wrong" | "solved" | "shown";

const REPLY_MS = 500;
const REFUTATION = { ms: 1000, lines: 1, threads: 1, hash_mb: 16 };

/** Plays a puzzle's replies, and judges the person's moves. `onResult` hears of the first attempt alone. */
export function useSolving(
  session: Session,
  puzzle: Puzzle,
  onResult: (isSolved: boolean) => void,
) {
  const { game, position, moves, solution, played } = puzzle;
  const start = { game, position };
  const [from] = useState(() => {
    const root = treeOf(moves);
    return lineThrough(root).at(-1) ?? root;
  });
  const [isShown, setShown] = useState(false);
  const [isRefuting, setRefuting] = useState(false);
  const [isRecorded, setRecorded] = useState(false);
  const { shown, advice, refusal, go } = usePosition(
    session,
    start,
    from,
    isRefuting ? REFUTATION : null,
  );
  const node = shown?.node ?? from;

  // A person's own mistake may have several better moves, and the review judges those.
  const retry =
    played === undefined
      ? null
      : { badMove: { better: solution, move: played, ply: from.ply }, from };
  const attempt = useRetry(session, start, retry, node);
  const made = movesTo(node).slice(from.ply);
  const isRight = made.every((move, index) => move === solution[index]) || attempt === "good";
  const isComplete = made.length === solution.length;

  function phaseOf(): Phase {
    if (isShown) return "shown";
    if (attempt === "judging") return "judging";
    if (!isRight) return "wrong";
    return isComplete ? "solved" : made.length === 0 ? "asked" : "onward";
  }
  const phase = phaseOf();
  const isAutomatic = isRight && !isComplete && (isShown || made.length % 2 === 1);

  useEffect(() => {
    if (!isAutomatic) return;
    const timer = setTimeout(
      () => go(node, solution.slice(made.length, made.length + 1)),
      REPLY_MS,
    );
    return () => clearTimeout(timer);
  }, [node, isAutomatic]);

  useEffect(() => {
    setRefuting(phase === "wrong");
    if (isRecorded || !["wrong", "solved", "shown"].includes(phase)) return;
    setRecorded(true);
    onResult(phase === "solved");
  }, [phase]);

  return {
    ...{ shown, from, phase, refusal, isRecorded },
    canMove: (phase === "asked" || phase === "onward") && !isAutomatic,
    refutation: phase === "wrong" ? (advice?.lines[0] ?? null) : null,
    play: (move: string) => go(node, [move]),
    takeBack: () => go(node.parent ?? from),
    show: () => {
      setShown(true);
      go(from);
    },
  };
}
