import { useMemo } from "preact/hooks";
import { useAnnouncement } from "../../announce/LiveRegion";
import { Status } from "../../announce/Status";
import { classes } from "../../ui/classes";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { BoardProps } from "../family";
import { Field } from "../grid/Field";
import { Actions } from "./Actions";
import { tracingText } from "./news";
import { Pencilling } from "./Pencilling";
import { boardOf } from "./reading";
import { FinalCount, Scores } from "./Scores";
import { Sheet } from "./Sheet";
import { statusText } from "./status";
import { useEntry } from "./useEntry";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const entry = useEntry({ table, play });
  const { draft } = entry;
  useAnnouncement(draft?.kind === "redrawn" ? tracingText(draft.chains) : null);
  // Panning redraws this component at every frame; the position need not follow.
  const sheet = useMemo(() => <Sheet board={board} />, [board]);

  return (
    <div
      class={classes("grid-game paper dots-game", { pointing: entry.hovered !== null })}
      onKeyDown={({ key }) => key === "Escape" && entry.cancel()}
    >
      <Scores table={table} />
      <Field size={board} aim={entry.aim} hinted={entry.hinted}>
        {sheet}
        <Pencilling table={table} entry={entry} />
      </Field>
      <div class="board-bar">
        <Status table={table} text={statusText(table, draft)} />
        <ZoomButtons camera={entry.aim.camera} />
        <div class="actions">
          {board.ending === "agreed" && board.count && <FinalCount table={table} />}
          <Actions table={table} play={play} entry={entry} />
        </div>
      </div>
    </div>
  );
}
