import { Icon } from "../../ui/Icon";
import type { HistoryProps } from "../family";
import { DotIcon } from "./Dot";
import { boardOf, readMove } from "./selectors";
import { words } from "./words";

export function MoveList({ table }: HistoryProps) {
  const { bases, rules } = boardOf(table);
  if (table.moves.length === 0) return <p class="no-moves">{words.noMoves[rules]}</p>;
  const captors = new Map(bases.map(({ ply, seat }) => [ply, seat]));
  return (
    <ol class="move-list dots-moves" data-seats={table.seats.length}>
      {table.moves.map(({ seat, move }, index) => (
        <li key={index}>
          {seat !== null && <DotIcon seat={seat} />}
          {words.move(readMove(move).head)}
          {captors.has(index + 1) && (
            <span role="img" aria-label={words.capture} data-pen={captors.get(index + 1)}>
              <Icon name="loop" />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
