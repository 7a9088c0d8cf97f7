import { nameOf } from "../../table/seats";
import type { HistoryProps } from "../family";
import { skinOf } from "./skins";
import { choiceMadeText } from "./moveText";
import { PieceIcon } from "./PieceIcon";
import { pointLabel } from "./points";
import { boardOf, colourOf, isPoint } from "./selectors";
import { words } from "./words";

export function MoveList({ table }: HistoryProps) {
  if (table.moves.length === 0) return <p class="no-moves">{words.noMoves}</p>;
  const [board, skin] = [boardOf(table), skinOf(table.name)];
  return (
    <ol class="move-list">
      {table.moves.map(({ seat, move }, index) => {
        const colour = colourOf(move, board.rows);
        return isPoint(move) ? (
          <li key={index}>
            {colour && <PieceIcon skin={skin} colour={colour} />}
            {pointLabel(move, board)}
          </li>
        ) : (
          <li key={index} class="choice">
            {choiceMadeText(table, nameOf(table, seat ?? 0), move)}
          </li>
        );
      })}
    </ol>
  );
}
