import type { ComponentChildren } from "preact";

interface Props {
  /** The part of the drawing that shows. */
  view: [left: number, top: number, width: number, height: number];
  class?: string;
  skin?: string;
  children: ComponentChildren;
}

export function Diagram({ view, class: kind = "", skin, children }: Props) {
  return (
    <svg
      class={`diagram ${kind}`}
      data-look={skin}
      viewBox={view.join(" ")}
      style={{ "--ratio": view[2] / view[3] }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
