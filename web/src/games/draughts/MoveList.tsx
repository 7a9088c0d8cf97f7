import type { HistoryProps } from "../family";
import { DiscIcon } from "./Disc";
import { boardOf, colourOf } from "./selectors";
import { moveName } from "./squares";
import { words } from "./words";

export function MoveList({ table }: HistoryProps) {
  const board = boardOf(table);
  if (table.moves.length === 0) return <p class="no-moves">{words.noMoves}</p>;
  return (
    <ol class="move-list in-pairs">
      {table.moves.map(({ seat, move }, index) => (
        <li key={index} data-seat={seat}>
          {seat !== null && <DiscIcon colour={colourOf(board, seat)} king={false} />}
          {moveName(move, board)}
        </li>
      ))}
    </ol>
  );
}
