import { range } from "../../range";
import { coordsOf, squaresOf, type Layout } from "./squares";

const GRAIN_PER_SQUARE = 7;

/** The wood's grain runs across the light squares and down the dark ones, as in an inlay. */
function grain(x: number, y: number) {
  return range(GRAIN_PER_SQUARE).map((line) => {
    const wobble = Math.sin(37 * x + 11 * y + 5 * line * line);
    const [offset, sway] = [(line + 0.5 + 0.3 * wobble) / GRAIN_PER_SQUARE, 0.04 * wobble];
    return (x + y) % 2 === 1
      ? `M${x + offset} ${y}q${sway} 0.5 0 1`
      : `M${x} ${y + offset}q0.5 ${sway} 1 0`;
  });
}

/** The bare board, a unit to a square. */
export function Checkerboard({ layout }: { layout: Layout }) {
  const { size } = layout;
  const dark = squaresOf(size).map((square) => coordsOf(square, layout));
  const lines = range(size).flatMap((x) => range(size).flatMap((y) => grain(x, y)));
  return (
    <>
      <rect class="light-squares" width={size} height={size} />
      <path class="dark-squares" d={dark.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")} />
      <path class="inlay" d={lines.join("")} />
    </>
  );
}
