// A link that holds a position, and the line that it is in. People share these links, so the format must not change.
import type { Termination, Snapshot, GamePosition, GameResult } from "../generated/messages";
import { storedName } from "../i18n/names";
import { namedSpec } from "../spec";

export interface AnalysisLink extends GamePosition {
  /** How many of the moves have been made on the board. */
  ply: number;
  /** How the moves ended, if not on the board. */
  ending: GameResult | null;
  /** By seat; there may be too few. */
  names: string[];
  /** The seat to look from. */
  seat: number | null;
  /** Starts a review, or opens the board editor. */
  task: "review" | "set-up" | null;
}

const ENDINGS: Termination[] = ["resignation", "time", "agreement", "forfeit"];

export function analysisHref(link: Partial<AnalysisLink>) {
  const { game, position, moves, ply, ending, names, seat, task } = link;
  const result = { ending: ending?.reason, winner: ending?.winner };
  const given = { game, position, moves: moves?.join(" "), ...result, seat, task };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(given)) if (value) query.set(key, String(value));
  if (ply !== undefined && ply !== moves?.length) query.set("ply", String(ply));
  if (names?.some(Boolean)) for (const name of names) query.append("name", name);
  // These need no escaping in a fragment, and most moves have them.
  return `#/analysis?${query.toString().replace(/%(2C|3A|3D|2F)/g, decodeURIComponent)}`;
}

export function parseAnalysisLink(query: URLSearchParams): AnalysisLink | null {
  const [game, task] = [query.get("game"), query.get("task")];
  // In envido, the counts that were said belong to the move before them.
  const moves =
    query
      .get("moves")
      ?.split(/ (?!said:)/)
      .filter(Boolean) ?? [];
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

/** The link that reviews a finished game, from the viewer's seat. */
export function reviewHref(table: Snapshot) {
  const own = table.seats.flatMap(({ yours }, index) => (yours ? [index + 1] : []));
  return analysisHref({
    game: namedSpec(table),
    position: table.position,
    moves: table.moves.map(({ move }) => move),
    ending: table.result?.reason === "board" ? null : table.result,
    names: table.seats.map(({ name }) => storedName(name)),
    seat: own.length === 1 ? own[0] : null,
    task: "review",
  });
}
