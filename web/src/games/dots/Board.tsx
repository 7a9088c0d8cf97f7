import { useMemo } from "preact/hooks";
import { useAnnouncement } from "../../announce/LiveRegion";
import { StatusLine } from "../../announce/StatusLine";
import { classes } from "../../ui/classes";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { BoardProps } from "../family";
import { GridViewport } from "../grid/GridViewport";
import { Actions } from "./Actions";
import { tracingText } from "./announcements";
import { Overlay } from "./Overlay";
import { boardOf } from "./selectors";
import { FinalCount, Scores } from "./Scores";
import { Position } from "./Position";
import { statusText } from "./status";
import { useMoveInput } from "./useMoveInput";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const input = useMoveInput({ table, play });
  const { draft } = input;
  useAnnouncement(draft?.kind === "redrawn" ? tracingText(draft.chains) : null);
  // Panning redraws this component at every frame; the position need not follow.
  const position = useMemo(() => <Position board={board} />, [board]);

  return (
    <div
      class={classes("grid-game paper dots-game", { pointing: input.hovered !== null })}
      onKeyDown={({ key }) => key === "Escape" && input.cancel()}
    >
      <Scores table={table} />
      <GridViewport size={board} aim={input.aim} hinted={input.hinted}>
        {position}
        <Overlay table={table} input={input} />
      </GridViewport>
      <div class="board-bar">
        <StatusLine table={table} text={statusText(table, draft)} />
        <ZoomButtons camera={input.aim.camera} />
        <div class="actions">
          {board.ending === "agreed" && board.count && <FinalCount table={table} />}
          <Actions table={table} play={play} input={input} />
        </div>
      </div>
    </div>
  );
}
