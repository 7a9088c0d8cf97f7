import { Bar } from "../../charts/marks";
import { niceScale } from "../../charts/scale";
import { compact } from "../format";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { words } from "../words";
import { RowChart } from "./layouts";

type Cost = "ms_per_move" | "nodes_per_move";

const LABELS = {
  ms_per_move: { title: words.time, unit: words.milliseconds },
  nodes_per_move: { title: words.nodes, unit: words.nodesAxis },
};

/** What a move cost each player. */
export function MoveCostChart({ players, figure }: { players: Ranked[]; figure: Cost }) {
  const { title, unit } = LABELS[figure];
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
