import { xPercent, type Scale } from "../../charts/scale";
import { compact } from "../format";
import "./charts.css";

/** The numbers and the label under a chart. */
export function Axis({ scale, label }: { scale: Scale; label: string }) {
  return (
    <svg class="axis" aria-hidden="true">
      <line x2="100%" />
      {scale.ticks.map((tick) => (
        <svg key={tick} x={xPercent(scale, tick)}>
          <line y2={4} />
          <text y={17}>{compact(tick)}</text>
        </svg>
      ))}
      <text class="label" x="50%" y={35}>
        {label}
      </text>
    </svg>
  );
}
