// A person's puzzle rating in one game, and which puzzle comes next.
import { getStored, setStored } from "../stored";
import { hash, idOf, type Puzzle } from "./puzzle";

/** Browsers hold this, so no field may change. */
export interface Progress {
  rating: number;
  attempts: number;
  /** The ids of those that have been rated. */
  seen: number[];
  /** Each comes back once `attempts` has reached its `due`. */
  failed: { id: number; due: number }[];
}

export const FRESH: Progress = { rating: 1000, attempts: 0, seen: [], failed: [] };

/** The other puzzles before a failed one comes back. */
const DELAY = 5;
/** The next puzzle is one of so many that are nearest to the rating. */
const NEAREST = 20;

export function loadProgress(game: string): Progress {
  try {
    const { rating, attempts, seen, failed } = JSON.parse(
      getStored(`puzzles.${game}`) ?? "",
    ) as Progress;
    return Number.isFinite(rating + attempts)
      ? { rating, attempts, seen: [...seen], failed: [...failed] }
      : FRESH;
  } catch {
    return FRESH;
  }
}

export const saveProgress = (game: string, progress: Progress) =>
  setStored(`puzzles.${game}`, JSON.stringify(progress));

/** Elo's update, with large steps at first. Only the first attempt at a puzzle is rated. */
export function afterAttempt(progress: Progress, puzzle: Puzzle, isSolved: boolean): Progress {
  const [{ rating, seen, failed }, id, attempts] = [progress, idOf(puzzle), progress.attempts + 1];
  const expected = 1 / (1 + 10 ** (((puzzle.rating ?? rating) - rating) / 400));
  const step = seen.includes(id) ? 0 : Math.max(24, 600 / (3 + seen.length));
  return {
    rating: rating + step * (Number(isSolved) - expected),
    attempts,
    seen: seen.includes(id) ? seen : [...seen, id],
    failed: [
      ...failed.filter((it) => it.id !== id),
      ...(isSolved ? [] : [{ id, due: attempts + DELAY }]),
    ],
  };
}

/** The same until an attempt is made, so that a reload does not skip a puzzle. */
export function nextPuzzle(set: Puzzle[], { rating, attempts, seen, failed }: Progress) {
  const due = new Set(failed.flatMap(({ id, due }) => (due <= attempts ? [id] : [])));
  const [known, distance] = [new Set(seen), (it: Puzzle) => Math.abs((it.rating ?? 0) - rating)];
  const unseen = set.filter((it) => !known.has(idOf(it)));
  const nearest = (unseen.length > 0 ? unseen : set)
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, NEAREST);
  return set.find((it) => due.has(idOf(it))) ?? nearest[hash(String(attempts)) % nearest.length];
}

/** The same for everyone on that date. */
export const dailyPuzzle = (set: Puzzle[], date: Date) =>
  set[hash(date.toDateString()) % set.length];
