// Small tables for the tests.
import type { Snapshot } from "../generated/messages";

/** Ana, at this screen, and Rui have filled so many points of a row of Gomoku in turn. */
export const tableAfter = (plies: number, parts: Partial<Snapshot> = {}) =>
  ({
    name: "gomoku",
    family: "gomoku",
    round: 0,
    result: null,
    room: null,
    seats: [
      { name: "Ana", side: 1, yours: true },
      { name: "Rui", side: 2, yours: false },
    ],
    moves: Array.from({ length: plies }, (_, x) => ({ seat: 1 + (x % 2), move: `${x},0` })),
    board: { width: 9, height: 1, rows: ["XOXOXOXOX".slice(0, plies).padEnd(9, ".")] },
    ...parts,
  }) as Snapshot;
