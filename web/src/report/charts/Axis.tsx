import { across, type Scale } from "../../charts/scale";
import { brief } from "../figures";
import "./charts.css";

/** The numbers and the label under a chart. */
export function Axis({ scale, label }: { scale: Scale; label: string }) {
  return (
    <svg class="axis" aria-hidden="true">
      <line x2="100%" />
      {scale.ticks.map((tick) => (
        <svg key={tick} x={across(scale, tick)}>
          <line y2={4} />
          <text y={17}>{brief(tick)}</text>
        </svg>
      ))}
      <text class="label" x="50%" y={35}>
        {label}
      </text>
    </svg>
  );
}
