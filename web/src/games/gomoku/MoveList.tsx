import { nameOf } from "../../table/seats";
import type { HistoryProps } from "../family";
import { lookOf } from "./looks";
import { PieceIcon } from "./PieceIcon";
import { pointLabel } from "./points";
import { boardOf, colourName, colourOf, isPoint } from "./reading";
import { words } from "./words";

export function MoveList({ table }: HistoryProps) {
  if (table.moves.length === 0) return <p class="no-moves">{words.noMoves}</p>;
  const [board, look] = [boardOf(table), lookOf(table.name)];
  return (
    <ol class="move-list">
      {table.moves.map(({ seat, move }, index) => {
        const colour = colourOf(move, board.rows);
        return isPoint(move) ? (
          <li key={index}>
            {colour && <PieceIcon look={look} colour={colour} />}
            {pointLabel(move, board)}
          </li>
        ) : (
          <li key={index} class="choice">
            {words.chose(nameOf(table, seat ?? 0), colourName(table, move))}
          </li>
        );
      })}
    </ol>
  );
}
