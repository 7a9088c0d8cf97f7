import type { Marks } from "../analysis/marks";
import type { Fault, Judgement, Note } from "../generated/messages";

/** A move that gave something away. */
export type Slip = Judgement & { fault: Fault; ply: number; move: string };

/** `other` is a move that nothing is at hand to judge. */
export type Attempt = "asked" | "judging" | "good" | "bad" | "other";

export const GLYPHS: Record<Fault, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const slipsIn = (notes: Note[], moves: string[]): Slip[] =>
  notes.flatMap(({ ply, judgement }) =>
    judgement?.fault ? [{ ...judgement, fault: judgement.fault, ply, move: moves[ply] ?? "" }] : [],
  );

export const marksOf = ({ better, best, move }: Slip): Marks => ({
  lines: [{ moves: better, value: best }],
  wrong: move,
});

/** The next slip of the same side. */
export const slipAfter = (slips: Slip[], { ply, side }: Slip) =>
  slips.find((slip) => slip.ply > ply && slip.side === side);
