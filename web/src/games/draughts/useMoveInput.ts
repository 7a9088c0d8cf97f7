import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { MarkupContext } from "../../analysis/markup";
import { PendingContext } from "../../session/contexts";
import type { BoardProps } from "../family";
import { applyClick, completed, endingOn, waysFrom, jumpedOn, nextSquares } from "./moveInput";
import { boardOf, waysOf } from "./selectors";

export type MoveInput = ReturnType<typeof useMoveInput>;

const BLANK = {
  path: [] as number[],
  goal: null as number | null,
  refused: null as number | null,
  turn: "",
};

/** The move that a person is entering. It is sent when its last square is chosen. */
export function useMoveInput({ table, play }: BoardProps) {
  const ways = waysOf(table);
  const turn = [table.moves.length, boardOf(table).squares, ways.length].join();
  const [state, setState] = useState(BLANK);
  const { draw } = useContext(MarkupContext);
  const isPending = useContext(PendingContext);
  // Start afresh on each turn, even one that an undo has brought back.
  useLayoutEffect(() => setState(BLANK), [turn]);
  // If the server did not accept the move, the piece goes back.
  useLayoutEffect(() => {
    if (!isPending) setState(BLANK);
  }, [isPending]);
  // A new snapshot, such as one with a hint, clears the refusal.
  useLayoutEffect(() => setState((now) => ({ ...now, refused: null })), [table]);
  const { path, goal, refused } = state.turn === turn ? state : BLANK;
  const candidates = goal === null || completed(ways, path) ? [] : endingOn(ways, path, goal);

  /** Says whether the piece in hand is now on that square, with further to go. */
  function choose(square: number) {
    draw?.(String(square).padStart(2, "0"));
    if (draw || ways.length === 0 || completed(ways, path)) return false;
    const next = applyClick(ways, { path, goal }, square);
    const kept = path.length > 1 ? { path, goal } : BLANK;
    setState({ ...(next ?? kept), turn, refused: next ? null : square });
    const way = next && completed(ways, next.path);
    if (way) play(way.move);
    return next?.path.at(-1) === square && !way;
  }

  return {
    ways,
    path,
    /** The last square chosen, if it was refused. */
    refused,
    jumped: jumpedOn(ways, path),
    movable: path.length > 1 ? [] : nextSquares(ways, []),
    targets: path.length > 0 ? nextSquares(candidates.length > 0 ? candidates : ways, path) : [],
    /** Where the piece in hand can end its move. */
    ends:
      path.length > 0
        ? waysFrom(ways, path).flatMap((way) => way.path.slice(path.length).slice(-1))
        : [],
    /** The ways that the person must choose between, having skipped to their last square. */
    candidates,
    isDrawing: draw !== null,
    choose,
    takeBack: () => setState(BLANK),
  };
}
