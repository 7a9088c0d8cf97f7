import type { Snapshot } from "../../generated/messages";
import { nameOf } from "../../table/seats";
import { lookOf } from "./looks";
import { PieceIcon } from "./PieceIcon";
import { boardOf, colourOf, isPoint, pointLabel } from "./points";
import { words } from "./words";

export function MoveList({ table }: { table: Snapshot }) {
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
            {words.chose(nameOf(table, seat ?? 0), colour ? look.colours[colour - 1] : undefined)}
          </li>
        );
      })}
    </ol>
  );
}
