import { useState } from "preact/hooks";
import { Status } from "../../announce/Status";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/IconButton";
import type { BoardProps } from "../family";
import { Rivals } from "../Rivals";
import { DiscIcon } from "./Disc";
import { DrawCounts } from "./DrawCounts";
import { Field } from "./Field";
import { boardOf, colourOf, nearSeat } from "./reading";
import { refusalText, statusText } from "./status";
import { useEntry } from "./useEntry";
import { words } from "./words";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const entry = useEntry({ table, play });
  const [flipped, setFlipped] = useState(false);
  const turned = (colourOf(board, nearSeat(table)) === "black") !== flipped;
  const refusal = refusalText(board, entry);

  return (
    <div class={classes("draughts", { refusing: refusal !== null })} data-look={table.name}>
      <Rivals
        table={table}
        badge={(seat) => <DiscIcon colour={colourOf(board, seat)} king={false} />}
      />
      <Field
        table={table}
        layout={{ size: board.size, algebraic: board.algebraic, turned }}
        entry={entry}
      />
      <div class="board-bar">
        <Status table={table} text={refusal ?? statusText(table, entry)} />
        {entry.jumped.length > 0 && (
          <button class="button" onClick={entry.takeBack}>
            {words.takeBack}
          </button>
        )}
        <IconButton
          icon="turn"
          label={words.flip}
          look="bare"
          onClick={() => setFlipped(!flipped)}
        />
      </div>
      <div class="draw-counts">{!table.result && <DrawCounts board={board} />}</div>
    </div>
  );
}
