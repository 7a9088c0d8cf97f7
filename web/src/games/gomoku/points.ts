import type { Size } from "../../ui/zoom/camera";
import { parsePoint } from "../grid/points";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const lettered = ({ width }: Size) => width <= LETTERS.length;

export const columnLabel = (x: number, size: Size) =>
  lettered(size) ? LETTERS.charAt(x) : String(x + 1);

/** `7,7` reads `h8`, or `8-8` on a board too wide for letters. */
export function pointLabel(move: string, size: Size) {
  const { x, y } = parsePoint(move);
  return `${columnLabel(x, size)}${lettered(size) ? "" : "-"}${y + 1}`;
}
