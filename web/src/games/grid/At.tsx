import type { ComponentChildren } from "preact";

/** Moves its children, drawn round the origin, to a point of the board. */
export function At(props: { move: string; class: string; children: ComponentChildren }) {
  return (
    <g class={props.class} data-point={props.move} transform={`translate(${props.move})`}>
      {props.children}
    </g>
  );
}
