// Turns a stored game into what the boards draw.
import type { SeatState, Snapshot } from "../../generated/messages";
import type { Replay, Report } from "../../generated/report";
import { boardAfter } from "../../replay/patch";
import { nameOfSide } from "../players";
import { words } from "../words";

/** The game after so many plies, as seen by a spectator who can do nothing. */
export function snapshotAt(report: Report, replay: Replay, ply: number): Snapshot {
  const { name, family, title, summary } = report;
  const { sides, steps, start, winner, forfeit } = replay;
  const played = steps.slice(0, ply);
  const due = steps[ply]?.[0] ?? null;
  const seats = sides.map((side, index): SeatState => {
    const player = nameOfSide(summary, replay, side);
    const partnered = sides.indexOf(side) !== sides.lastIndexOf(side);
    // Seated as people are, so that the board says "to play" and not "is thinking".
    return {
      name: partnered ? words.seated(player, index + 1) : player,
      player: null,
      side,
      thinking: false,
      yours: false,
      presence: { type: "here" },
      clock: null,
      wins: 0,
      ready: null,
      badge: null,
    };
  });
  return {
    name,
    family,
    title,
    game: summary.game,
    position: null,
    set_up: false,
    timing: { think_ms: 0, pace: "instant", clock: null },
    seats,
    viewer: null,
    handover: null,
    turn: due === null ? [] : [due],
    legal: [],
    moves: played.map(([seat, move]) => ({ seat, move })),
    board: boardAfter(
      start,
      played.map(([, , changes]) => changes),
    ),
    result: ply < steps.length ? null : { winner, reason: forfeit === null ? "board" : "forfeit" },
    resigned: null,
    hint: null,
    hinting: false,
    stop: null,
    count: null,
    explained: [],
    decision: null,
    paused: false,
    offers: [],
    round: 0,
    draws: 0,
    room: null,
    progress: null,
    rated: false,
    tournament: null,
    signals: null,
    queda: null,
  };
}

/** Where a player first had a choice: past the given opening, and any deal. */
export function firstChoice({ steps, opening }: Replay) {
  const ply = steps.findIndex(([seat], index) => index >= opening && seat !== null);
  return ply < 0 ? steps.length : ply;
}
