import type { ComponentChildren } from "preact";
import { yPercent, type Scale } from "../../charts/scale";
import { compact } from "../format";
import { Axis } from "./Axis";

interface Props {
  x: Scale;
  y: Scale;
  xLabel: string;
  yLabel: string;
  children: ComponentChildren;
}

/** A chart with two axes. */
export function Plot({ x, y, xLabel, yLabel, children }: Props) {
  return (
    <figure class="chart plot">
      <svg class="area" role="img" aria-label={`${yLabel} / ${xLabel}`}>
        <text class="label" x={-36} y={-14}>
          {yLabel}
        </text>
        {y.ticks.map((tick) => (
          <svg key={tick} y={yPercent(y, tick)}>
            <line class="grid" x2="100%" />
            <text class="tick" x={-6} y={4}>
              {compact(tick)}
            </text>
          </svg>
        ))}
        {children}
      </svg>
      <Axis scale={x} label={xLabel} />
    </figure>
  );
}
