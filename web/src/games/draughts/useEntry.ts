import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../family";
import { completed, extended, jumpedOn, nextSquares } from "./entry";
import { boardOf, waysOf } from "./reading";

export type Entry = ReturnType<typeof useEntry>;

const BLANK = { path: [] as number[], refused: null as number | null, turn: "" };

/** The move that a person is entering. It is sent when its last square is chosen. */
export function useEntry({ table, play }: BoardProps) {
  const ways = waysOf(table);
  const turn = [table.moves.length, boardOf(table).squares, ways.length].join();
  const [state, setState] = useState(BLANK);
  // Undo brings a turn back, but not what was entered on it.
  useLayoutEffect(() => setState(BLANK), [turn]);
  // News from the table, such as a hint, takes the place of a refusal.
  useLayoutEffect(() => setState((now) => ({ ...now, refused: null })), [table]);
  const { path, refused } = state.turn === turn ? state : BLANK;

  /** Says whether the piece in hand is now on that square, with further to go. */
  function choose(square: number) {
    if (ways.length === 0 || completed(ways, path)) return false;
    const next = extended(ways, path, square);
    setState({ turn, path: next ?? (path.length > 1 ? path : []), refused: next ? null : square });
    const way = next && completed(ways, next);
    if (way) play(way.move);
    return next !== null && !way;
  }

  return {
    ways,
    path,
    /** The last square chosen, if it could not be. */
    refused,
    jumped: jumpedOn(ways, path),
    movable: path.length > 1 ? [] : nextSquares(ways, []),
    targets: path.length > 0 ? nextSquares(ways, path) : [],
    choose,
    takeBack: () => setState(BLANK),
  };
}
