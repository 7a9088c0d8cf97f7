// A link that holds a position, and the line that it is in. Such links are shared, so their form stays.
import type { Reason, Snapshot, Spot, Verdict } from "../generated/messages";
import { storedName } from "../i18n/names";
import { namedSpec } from "../spec";

export interface Opening extends Spot {
  /** How many of the moves have been made on the board. */
  ply: number;
  /** How the moves ended, if not on the board. */
  ending: Verdict | null;
  /** By seat; there may be too few. */
  names: string[];
  /** The seat to look from. */
  seat: number | null;
  /** What to start with. */
  task: "review" | "set-up" | null;
}

const ENDINGS: Reason[] = ["resignation", "time", "agreement", "forfeit"];

export function hrefOf(opening: Partial<Opening>) {
  const { game, position, moves, ply, ending, names, seat, task } = opening;
  const result = { ending: ending?.reason, winner: ending?.winner };
  const given = { game, position, moves: moves?.join(" "), ...result, seat, task };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(given)) if (value) query.set(key, String(value));
  if (ply !== undefined && ply !== moves?.length) query.set("ply", String(ply));
  if (names?.some(Boolean)) for (const name of names) query.append("name", name);
  // These need no escaping in a fragment, and most moves have them.
  return `#/analysis?${query.toString().replace(/%(2C|3A|3D|2F)/g, decodeURIComponent)}`;
}

export function openingOf(query: URLSearchParams): Opening | null {
  const [game, task] = [query.get("game"), query.get("task")];
  const moves = query.get("moves")?.split(" ").filter(Boolean) ?? [];
  const number = (key: string) =>
    /^\d+$/.test(query.get(key) ?? "") ? Number(query.get(key)) : null;
  const reason = ENDINGS.find((it) => it === query.get("ending"));
  if (game === null) return null;
  return {
    game,
    position: query.get("position"),
    moves,
    ply: Math.min(number("ply") ?? Infinity, moves.length),
    ending: reason ? { winner: number("winner"), reason } : null,
    names: query.getAll("name"),
    seat: number("seat"),
    task: task === "review" || task === "set-up" ? task : null,
  };
}

/** For a game as one screen saw it. */
export function reviewHref(table: Snapshot) {
  const own = table.seats.flatMap(({ yours }, index) => (yours ? [index + 1] : []));
  return hrefOf({
    game: namedSpec(table),
    position: table.position,
    moves: table.moves.map(({ move }) => move),
    ending: table.result?.reason === "board" ? null : table.result,
    names: table.seats.map(({ name }) => storedName(name)),
    seat: own.length === 1 ? own[0] : null,
    task: "review",
  });
}
