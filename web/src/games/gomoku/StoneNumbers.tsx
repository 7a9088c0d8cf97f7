import { useContext } from "preact/hooks";
import { MarkupContext } from "../../analysis/markup";
import type { Snapshot } from "../../generated/messages";
import { AtPoint } from "../grid/AtPoint";
import { isPoint } from "./selectors";

/** The order in which the stones were played. Those that were set up have no number. */
export function StoneNumbers({ table }: { table: Snapshot }) {
  if (!useContext(MarkupContext).isNumbered) return null;
  const played = table.moves.map(({ move }) => move).filter((it) => isPoint(it) || it === "pass");
  return played.map(
    (move, index) =>
      isPoint(move) && (
        <AtPoint key={move} move={move} class="stone-number">
          <text transform="scale(0.01)">{index + 1}</text>
        </AtPoint>
      ),
  );
}
