import { useContext } from "preact/hooks";
import { MarkupContext } from "../analysis/markup";
import type { Point } from "../ui/zoom/camera";

const RADIUS = 0.44;

function Shape({ from, to }: { from: Point; to: Point }) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const [length, degrees] = [Math.hypot(x, y), (Math.atan2(y, x) * 180) / Math.PI];
  const transform = `translate(${from.x} ${from.y}) rotate(${degrees})`;
  if (length === 0) return <circle r={RADIUS} transform={transform} />;
  return <path d={`M0-.07H${length - 0.4}v-.17l.4.24-.4.24v-.17H0z`} transform={transform} />;
}

/** A person's arrows and circles. `centreOf` is in cells, and null for a place that is not in sight. */
export function Drawings({ centreOf }: { centreOf: (place: string) => Point | null }) {
  const { drawings, from } = useContext(MarkupContext);
  const begun = from === null ? [] : [{ from, to: from, colour: "begun" }];
  return [...drawings, ...begun].map(({ colour, ...places }, index) => {
    const [from, to] = [centreOf(places.from), centreOf(places.to)];
    return (
      from &&
      to && (
        <g key={index} class="drawing" data-colour={colour}>
          <Shape from={from} to={to} />
        </g>
      )
    );
  });
}
