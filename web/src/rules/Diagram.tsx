import type { ComponentChildren } from "preact";

interface Props {
  /** The part of the drawing that shows. */
  view: [left: number, top: number, width: number, height: number];
  class?: string;
  look?: string;
  children: ComponentChildren;
}

export function Diagram({ view, class: kind = "", look, children }: Props) {
  return (
    <svg
      class={`diagram ${kind}`}
      data-look={look}
      viewBox={view.join(" ")}
      style={{ "--ratio": view[2] / view[3] }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
