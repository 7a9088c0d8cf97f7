import type { ComponentChildren } from "preact";
import { xPercent, type Scale } from "../../charts/scale";
import type { Ranked } from "../players";
import { Axis } from "./Axis";

interface Props {
  players: Ranked[];
  scale: Scale;
  label: string;
  figure: (player: Ranked) => string;
  mark: (player: Ranked) => ComponentChildren;
}

/** A chart with one axis, and a row for each player. */
export function RowChart({ players, scale, label, figure, mark }: Props) {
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
