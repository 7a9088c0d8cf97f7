import { useState } from "preact/hooks";
import { StatusLine } from "../../announce/StatusLine";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/IconButton";
import type { BoardProps } from "../family";
import { PlayerBar } from "../PlayerBar";
import { DiscIcon } from "./Disc";
import { DrawCounts } from "./DrawCounts";
import { BoardView } from "./BoardView";
import { boardOf, colourOf, nearSeat } from "./selectors";
import { refusalText, statusText } from "./status";
import { useMoveInput } from "./useMoveInput";
import { words } from "./words";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const input = useMoveInput({ table, play });
  const [flipped, setFlipped] = useState(false);
  const turned = (colourOf(board, nearSeat(table)) === "black") !== flipped;
  const refusal = refusalText(board, input);

  return (
    <div class={classes("draughts", { refusing: refusal !== null })} data-look={table.name}>
      <PlayerBar
        table={table}
        badge={(seat) => <DiscIcon colour={colourOf(board, seat)} king={false} />}
      />
      <BoardView
        table={table}
        layout={{ size: board.size, algebraic: board.algebraic, turned }}
        input={input}
      />
      <div class="board-bar">
        <StatusLine table={table} text={refusal ?? statusText(table, input)} />
        {input.jumped.length > 0 && <Button label={words.takeBack} onClick={input.takeBack} />}
        <IconButton
          icon="turn"
          label={words.flip}
          variant="bare"
          onClick={() => setFlipped(!flipped)}
        />
      </div>
      <div class="draw-counts">{!table.result && <DrawCounts board={board} />}</div>
    </div>
  );
}
