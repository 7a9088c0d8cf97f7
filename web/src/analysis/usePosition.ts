import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type {
  Advice,
  Answer,
  ErrorMessage,
  GamePosition,
  SearchSettings,
} from "../generated/messages";
import type { Session } from "../session/useSession";
import { addChild, movesTo, type Start, type TreeNode } from "./tree";

type Position = Extract<Answer, { type: "position" }> & { node: TreeNode; spot: GamePosition };

/** A search's first depths come in a burst, and drawing each would hold up the rest of the page. */
const ADVICE_INTERVAL_MS = 100;

/** Loads the cursor's position and its analysis. A new move joins the tree once the server accepts it. */
export function usePosition(
  session: Session,
  start: Start,
  first: TreeNode,
  search: SearchSettings | null,
) {
  const [wanted, setWanted] = useState({ from: first, moves: [] as string[] });
  const [shown, setShown] = useState<Position | null>(null);
  const [advised, setAdvised] = useState<{ node: TreeNode; advice: Advice } | null>(null);
  const [refusal, setRefusal] = useState<ErrorMessage | null>(null);

  const spot = useMemo(
    () => ({ ...start, moves: [...movesTo(wanted.from), ...wanted.moves] }),
    [wanted],
  );

  // A plain effect would wait for the next frame before it asked.
  useLayoutEffect(() => {
    let node = wanted.from;
    let latest: Advice;
    let timer: number | undefined;
    function showAdvice() {
      timer = undefined;
      setAdvised({ node, advice: latest });
    }
    const stop = session.ask({ type: "look", spot, search }, (answer) => {
      if (answer.type === "position") {
        const moves = answer.table.moves.map(({ move }) => move);
        // A link may have been written in another notation.
        for (let at = node; at.parent; at = at.parent) at.move = moves[at.ply - 1] ?? at.move;
        node = moves.slice(node.ply).reduce(addChild, node);
        setShown({ ...answer, node, spot });
      }
      if (answer.type === "advice") {
        latest = answer.advice;
        timer ??= window.setTimeout(showAdvice, ADVICE_INTERVAL_MS);
      }
      if (answer.type === "refused") {
        setRefusal(answer.error);
        if (wanted.moves.length > 0) setWanted({ ...wanted, moves: [] });
      }
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [wanted, JSON.stringify(search), session.status]);

  function go(from: TreeNode, moves: string[] = []) {
    setRefusal(null);
    setWanted({ from, moves });
  }

  return {
    shown,
    /** The position that was last asked for. */
    spot,
    /** Ahead of `shown` while an answer is on its way, so that no key press is lost. */
    cursor: wanted.moves.length === 0 ? wanted.from : (shown?.node ?? wanted.from),
    advice: advised && advised.node === shown?.node ? advised.advice : null,
    refusal,
    go,
  };
}
