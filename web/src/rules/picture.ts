// Positions are written as rows of marks joined by `/`, with `.` for an empty place.
import type { Point, Size } from "../ui/zoom/camera";

export function sizeOf(picture: string): Size {
  const rows = picture.split("/");
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export const marksIn = (picture: string): (Point & { mark: string })[] =>
  picture
    .split("/")
    .flatMap((row, y) => Array.from(row, (mark, x) => ({ x, y, mark })))
    .filter(({ mark }) => mark !== ".");
