// Turns a stored game into what the boards draw.
import type { Snapshot } from "../../generated/messages";
import type { Replay, Report } from "../../generated/report";
import { nameOfSide } from "../players";
import { words } from "../words";

type Change = Replay["steps"][number][2][number];

/** A copy with one value set. Whatever is off the path is shared. */
function changed(view: unknown, [[key, ...path], value]: Change): unknown {
  if (key === undefined) return value;
  const parts = view as Record<string | number, unknown>;
  const copy = Array.isArray(view) ? view.slice() : { ...parts };
  return Object.assign(copy, { [key]: changed(parts[key], [path, value]) });
}

/** The game after so many plies, as seen by a spectator who can do nothing. */
export function snapshotAt(report: Report, replay: Replay, ply: number): Snapshot {
  const { name, family, title, summary } = report;
  const { sides, steps, start, winner, forfeit } = replay;
  const played = steps.slice(0, ply);
  const due = steps[ply]?.[0] ?? null;
  const seats = sides.map((side, index) => {
    const player = nameOfSide(summary, replay, side);
    const partnered = sides.indexOf(side) !== sides.lastIndexOf(side);
    // Seated as people are, so that the board says "to play" and not "is thinking".
    return {
      name: partnered ? words.seated(player, index + 1) : player,
      player: null,
      side,
      thinking: false,
    };
  });
  return {
    name,
    family,
    title,
    game: summary.game,
    seats,
    viewer: null,
    handover: null,
    turn: due === null ? [] : [due],
    legal: [],
    moves: played.map(([seat, move]) => ({ seat, move })),
    board: played.flatMap(([, , changes]) => changes).reduce(changed, start),
    result: ply < steps.length ? null : { winner, reason: forfeit === null ? "board" : "forfeit" },
    hint: null,
    hinting: false,
    stop: null,
    count: null,
    explained: [],
    decision: null,
    paused: false,
    offers: [],
  };
}

/** Where a player first had a choice: past the given opening, and any deal. */
export function firstChoice({ steps, opening }: Replay) {
  const ply = steps.findIndex(([seat], index) => index >= opening && seat !== null);
  return ply < 0 ? steps.length : ply;
}
