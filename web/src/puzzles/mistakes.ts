// A person's own reviewed mistakes, kept as puzzles until they are solved.
import type { Start } from "../analysis/tree";
import type { BadMove } from "../review/badMoves";
import { getStored, setStored } from "../stored";
import { idOf, type Puzzle } from "./puzzle";

/** Browsers hold this, so no field may change. */
interface Mistakes {
  /** In the order in which they are served. */
  open: Puzzle[];
  /** Their ids, so that opening the review again does not bring them back. */
  solved: number[];
}

const [MAX_OPEN, MAX_SOLVED] = [200, 2000];

function load(): Mistakes {
  try {
    const { open, solved } = JSON.parse(getStored("puzzles.mistakes") ?? "") as Mistakes;
    return { open: [...open], solved: [...solved] };
  } catch {
    return { open: [], solved: [] };
  }
}

const save = ({ open, solved }: Mistakes) =>
  setStored(
    "puzzles.mistakes",
    JSON.stringify({ open: open.slice(-MAX_OPEN), solved: solved.slice(-MAX_SOLVED) }),
  );

export function keepMistakes(start: Start, moves: string[], badMoves: BadMove[]) {
  const { open, solved } = load();
  const known = new Set([...solved, ...open.map(idOf)]);
  const added = badMoves
    .filter(({ fault, better }) => fault !== "inaccuracy" && better.length > 0)
    .map(({ ply, move, better }): Puzzle => ({
      ...start,
      ...{ moves: moves.slice(0, ply), solution: better.slice(0, 1) },
      ...{ themes: [], rating: null, played: move },
    }))
    .filter((puzzle) => !known.has(idOf(puzzle)));
  if (added.length > 0) save({ open: [...open, ...added], solved });
}

export const nextMistake = (): Puzzle | undefined => load().open[0];

/** A failure goes to the end of the queue. */
export function recordMistake(puzzle: Puzzle, isSolved: boolean) {
  const [{ open, solved }, id] = [load(), idOf(puzzle)];
  const others = open.filter((it) => idOf(it) !== id);
  save(
    isSolved ? { open: others, solved: [...solved, id] } : { open: [...others, puzzle], solved },
  );
}
