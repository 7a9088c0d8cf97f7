import { Bar } from "../../charts/marks";
import { niceScale } from "../../charts/scale";
import { compact } from "../format";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { RowChart } from "./RowChart";

interface Props {
  players: Ranked[];
  figure: "ms_per_move" | "nodes_per_move";
  title: string;
  unit: string;
}

/** What a move cost each player. */
export function MoveCostChart({ players, figure, title, unit }: Props) {
  if (players.every((player) => player[figure] === null)) return null;
  const scale = niceScale([0, ...players.map((player) => player[figure] ?? 0)]);
  return (
    <Panel title={title}>
      <RowChart
        players={players}
        scale={scale}
        label={unit}
        figure={(player) => compact(player[figure])}
        mark={(player) => <Bar scale={scale} value={player[figure] ?? 0} y={2} height={8} />}
      />
    </Panel>
  );
}
