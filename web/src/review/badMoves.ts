import type { Shapes } from "../analysis/shapes";
import type { Severity, Judgement, Note } from "../generated/messages";

/** An inaccuracy, a mistake or a blunder. */
export type BadMove = Judgement & { fault: Severity; ply: number; move: string };

/** The state of a retry. `other` is a move that cannot be judged, as a static review has no engine. */
export type Attempt = "asked" | "judging" | "good" | "bad" | "other";

export const GLYPHS: Record<Severity, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const badMovesIn = (notes: Note[], moves: string[]): BadMove[] =>
  notes.flatMap(({ ply, judgement }) =>
    judgement?.fault ? [{ ...judgement, fault: judgement.fault, ply, move: moves[ply] ?? "" }] : [],
  );

export const shapesOf = ({ better, best, move }: BadMove): Shapes => ({
  lines: [{ moves: better, value: best }],
  wrong: move,
});

/** The next bad move of the same side. */
export const badMoveAfter = (badMoves: BadMove[], { ply, side }: BadMove) =>
  badMoves.find((badMove) => badMove.ply > ply && badMove.side === side);
