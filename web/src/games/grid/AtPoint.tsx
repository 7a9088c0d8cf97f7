import type { ComponentChildren } from "preact";
import { parsePoint } from "./points";
import { usePlace } from "./rows";

/** Moves its children, drawn round the origin, to a point of the board. */
export function AtPoint(props: { move: string; class: string; children: ComponentChildren }) {
  const { x, y } = usePlace()(parsePoint(props.move));
  return (
    <g class={props.class} data-point={props.move} transform={`translate(${x},${y})`}>
      {props.children}
    </g>
  );
}
