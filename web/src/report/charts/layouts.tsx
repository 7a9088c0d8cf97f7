// The two layouts of the report's charts, with their axes.

import type { ComponentChildren } from "preact";
import { xPercent, yPercent, type Scale } from "../../charts/scale";
import { compact } from "../format";
import type { Ranked } from "../players";
import "./charts.css";

/** The numbers and the label under a chart. */
function Axis({ scale, label }: { scale: Scale; label: string }) {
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

interface PlotProps {
  x: Scale;
  y: Scale;
  xLabel: string;
  yLabel: string;
  children: ComponentChildren;
}

/** A chart with two axes. */
export function Plot({ x, y, xLabel, yLabel, children }: PlotProps) {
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

interface RowProps {
  players: Ranked[];
  scale: Scale;
  label: string;
  figure: (player: Ranked) => string;
  mark: (player: Ranked) => ComponentChildren;
}

/** A chart with one axis, and a row for each player. */
export function RowChart({ players, scale, label, figure, mark }: RowProps) {
  return (
    <figure class="chart rows">
      <ol>
        {players.map((player) => (
          <li key={player.index}>
            <span class="clipped" title={player.name}>
              {player.name}
            </span>
            <b>{figure(player)}</b>
            <svg aria-hidden="true">
              <line class="grid" x2="100%" y1="50%" y2="50%" />
              <line x1={xPercent(scale, 0)} x2={xPercent(scale, 0)} y2="100%" />
              {mark(player)}
            </svg>
          </li>
        ))}
      </ol>
      <Axis scale={scale} label={label} />
    </figure>
  );
}
