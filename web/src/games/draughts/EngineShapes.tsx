import { useContext } from "preact/hooks";
import { ShapesContext } from "../../analysis/shapes";
import type { Snapshot } from "../../generated/messages";
import { boardOf } from "./selectors";
import { Arrow } from "./MovePath";
import type { Layout } from "./squares";

/** An arrow for each good move, and one for the answer to the best. */
export function EngineShapes({ table, layout }: { table: Snapshot; layout: Layout }) {
  const { lines, wrong } = useContext(ShapesContext);
  const arrows = [
    ["then", lines[0]?.moves[1]],
    ["wrong", wrong],
    ...lines.map(({ moves }, rank) => [rank === 0 ? "best" : "other", moves[0]]).reverse(),
  ];
  const pathOf = (move: string) =>
    boardOf(table).ways.find((way) => way.move === move)?.path ?? move.split(/\D/).map(Number);
  return arrows.map(
    ([kind, move], index) =>
      move && (
        <g key={index} class={`advised ${kind ?? ""}`}>
          <Arrow layout={layout} path={pathOf(move)} />
        </g>
      ),
  );
}
