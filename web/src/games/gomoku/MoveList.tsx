import type { Snapshot } from "../../generated/messages";
import { lookOf } from "./looks";
import { PieceIcon } from "./PieceIcon";
import { boardOf, pointLabel } from "./points";
import { words } from "./words";

export function MoveList({ table }: { table: Snapshot }) {
  if (table.moves.length === 0) return <p class="no-moves">{words.noMoves}</p>;
  return (
    <ol class="move-list">
      {table.moves.map(({ seat, move }, index) => (
        <li key={index}>
          {seat !== null && <PieceIcon look={lookOf(table.name)} seat={seat} />}
          {pointLabel(move, boardOf(table))}
        </li>
      ))}
    </ol>
  );
}
