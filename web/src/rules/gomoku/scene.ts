import { formatPoint } from "../../games/grid/points";
import { range } from "../../range";
import { marksIn } from "../picture";

/**
 * Part of a board. `X` is Black and `O` is White, a small letter has just been played, and `*` is
 * forbidden to Black.
 */
export interface Scene {
  picture: string;
  /** It begins at the left edge of the board. */
  atEdge?: boolean;
}

/** Too low and too even for star points, which would look like stones. */
const BOARD = { width: 12, height: 10 };

/** Lays a scene on a whole board. */
export function layOut({ picture, atEdge }: Scene) {
  const corner = { x: atEdge ? 0 : 1, y: 1 };
  const marks = new Map(
    marksIn(picture).map(({ x, y, mark }) => [
      formatPoint({ x: x + corner.x, y: y + corner.y }),
      mark,
    ]),
  );
  const pointsOf = (wanted: string) =>
    [...marks].flatMap(([point, mark]) => (wanted.includes(mark) ? [point] : []));
  const stoneOn = (point: string) => marks.get(point)?.replace("*", ".").toUpperCase() ?? ".";
  const rows = range(BOARD.height).map((y) =>
    range(BOARD.width)
      .map((x) => stoneOn(formatPoint({ x, y })))
      .join(""),
  );
  const last = pointsOf("xo")[0] ?? null;
  return { corner, board: { ...BOARD, rows, last, forbidden: pointsOf("*"), winning: [] } };
}
