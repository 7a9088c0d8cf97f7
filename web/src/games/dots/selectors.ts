// What a snapshot says about a game of Dots.
import type { DotsBoard, Grounding } from "../../generated/dots";
import type { Snapshot } from "../../generated/messages";
import { formatPoint, parsePoint } from "../grid/points";

export const GROUND = "ground";

export const boardOf = (table: Snapshot) => table.board as DotsBoard;

/** Reads `3,4/3,4;4,5;3,6;2,5`. A move with no dot, such as `ground`, has only a word. */
export function readMove(move: string) {
  const [head = "", ...chains] = move.split("/");
  return {
    head,
    point: head.includes(",") ? head : null,
    chains: chains.map((chain) => chain.split(";")),
  };
}

export const writeMove = (point: string, chains: string[][]) =>
  [point, ...chains.map((chain) => chain.join(";"))].join("/");

/** Each point that may be played, with the chains that are offered for it under Polish rules. */
export function playablePoints(legal: string[]) {
  const open = new Map<string, string[][]>();
  for (const { point, chains } of legal.map(readMove)) {
    if (point !== null && !open.get(point)?.length) open.set(point, chains);
  }
  return open;
}

type Marks = Pick<DotsBoard, "dots" | "holders">;

const seatsIn = (rows: string[]) =>
  rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) =>
      mark === "." ? [] : [{ point: formatPoint({ x, y }), seat: Number(mark) }],
    ),
  );

export const dotsIn = (marks: Marks) =>
  seatsIn(marks.dots).map((dot) => ({ ...dot, captured: !hasLiveDot(marks, dot.point, dot.seat) }));

/** The dots that grounding gives up. */
export const looseDots = ({ loose, seat }: Grounding) =>
  seatsIn(loose).flatMap((dot) => (dot.seat === seat ? [dot.point] : []));

export function hasLiveDot({ dots, holders }: Marks, point: string, seat: number) {
  const { x, y } = parsePoint(point);
  return [dots, holders].every((rows) => rows[y]?.[x] === String(seat));
}

/** With more than two seats the margin is the first seat's alone, and a resignation has none. */
export function leadOf(table: Snapshot) {
  const { margin, ending } = boardOf(table);
  const isDecisive = table.seats.length === 2 && (!table.result || ending !== null);
  return isDecisive && margin !== 0 ? Math.abs(margin) : null;
}
