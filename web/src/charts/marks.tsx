// The marks that charts are made of. Each chart's own CSS colours them.

import type { ComponentChildren } from "preact";
import { xPercent, type Scale } from "./scale";

interface CurveProps {
  x: Scale;
  y: Scale;
  points: [x: number, y: number][];
  /** Shades the area under the curve. */
  filled?: boolean;
  /** Guide lines, in a square of side 100. */
  children?: ComponentChildren;
}

export function Curve({ x, y, points, filled, children }: CurveProps) {
  const path = points.map((point) => `${x.at(point[0])},${100 - y.at(point[1])}`).join(" ");
  const [first, last] = [points[0], points.at(-1)];
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {filled && first && last && (
        <polygon points={`${x.at(first[0])},100 ${path} ${x.at(last[0])},100`} />
      )}
      {children}
      <polyline points={path} />
    </svg>
  );
}

/** A horizontal bar from zero. */
export function Bar(props: { scale: Scale; value: number; y?: number; height?: number }) {
  const { scale, value, y, height = "100%" } = props;
  return <rect class="bar" y={y} width={xPercent(scale, value)} height={height} />;
}

/** A horizontal confidence interval. */
export function ErrorBar(props: { scale: Scale; ends: number[]; capped?: boolean }) {
  const [x1, x2] = props.ends.map((end) => xPercent(props.scale, end));
  const cap = (x?: string) => props.capped && <line x1={x} x2={x} y1="20%" y2="80%" />;
  return (
    <>
      <line class="interval" x1={x1} x2={x2} y1="50%" y2="50%" />
      {cap(x1)}
      {cap(x2)}
    </>
  );
}
