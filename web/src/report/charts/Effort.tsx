import { Bar } from "../../charts/marks";
import { scaleOver } from "../../charts/scale";
import { brief } from "../figures";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { Rows } from "./Rows";

interface Props {
  players: Ranked[];
  figure: "ms_per_move" | "nodes_per_move";
  title: string;
  unit: string;
}

/** What a move cost each player. */
export function Effort({ players, figure, title, unit }: Props) {
  if (players.every((player) => player[figure] === null)) return null;
  const scale = scaleOver([0, ...players.map((player) => player[figure] ?? 0)]);
  return (
    <Panel title={title}>
      <Rows
        players={players}
        scale={scale}
        label={unit}
        figure={(player) => brief(player[figure])}
        mark={(player) => <Bar scale={scale} value={player[figure] ?? 0} y={2} height={8} />}
      />
    </Panel>
  );
}
