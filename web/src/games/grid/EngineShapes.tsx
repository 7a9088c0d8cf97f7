import { useContext } from "preact/hooks";
import { ShapesContext } from "../../analysis/shapes";
import { AtPoint } from "./AtPoint";

const FOLLOWING = 4;

/** Some moves have no point, and a Polish one has its chains after it. */
const pointOf = (move: string | undefined) => /^\d+,\d+/.exec(move ?? "")?.[0];

function Badge({ move, kind, text }: { move?: string; kind: string; text: string | number }) {
  const point = pointOf(move);
  if (point === undefined) return null;
  return (
    <AtPoint move={point} class={`advised ${kind}`}>
      <circle r={kind === "then" ? 0.3 : 0.46} />
      {/* Browsers space text badly at sizes under a pixel. */}
      <text transform="scale(0.01)">{text}</text>
    </AtPoint>
  );
}

/** Marks each candidate move with its win chance, and numbers the principal variation. */
export function EngineShapes() {
  const { lines, wrong } = useContext(ShapesContext);
  const following = lines[0]?.moves.slice(1, 1 + FOLLOWING) ?? [];
  return (
    <g aria-hidden="true">
      {following.map((move, index) => (
        <Badge key={move} move={move} kind="then" text={index + 2} />
      ))}
      {lines.map(({ moves, value }, rank) => (
        <Badge
          key={rank}
          move={moves[0]}
          kind={rank === 0 ? "best" : "other"}
          text={value === 1 ? "★" : Math.min(99, Math.round(100 * value))}
        />
      ))}
      <Badge move={wrong} kind="wrong" text="?" />
    </g>
  );
}
