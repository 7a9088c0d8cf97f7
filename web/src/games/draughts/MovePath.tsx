import { coordsOf, type Layout } from "./squares";

interface Props {
  path: number[];
  layout: Layout;
}

/** The squares that a move has touched. */
export function Trail({ path, layout }: Props) {
  const places = [...new Set(path)].map((square) => coordsOf(square, layout));
  return <path class="trail" d={places.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")} />;
}

/** An arrow through every stop of a move. */
export function Arrow({ path, layout }: Props) {
  const places = path.map((square) => coordsOf(square, layout));
  const [from, to] = places.slice(-2);
  if (!from || !to) return null;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="hint-arrow" transform="translate(0.5 0.5)">
      <polyline points={places.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <path
        d="M0.12 0-0.28-0.24v0.48z"
        transform={`translate(${to.x} ${to.y}) rotate(${degrees})`}
      />
    </g>
  );
}
