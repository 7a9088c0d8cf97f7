import { useMemo } from "preact/hooks";
import { StatusLine } from "../../announce/StatusLine";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { BoardProps } from "../family";
import { AtPoint } from "../grid/AtPoint";
import { GridViewport } from "../grid/GridViewport";
import { useAim } from "../grid/useAim";
import { PlayerBar } from "../PlayerBar";
import { skinOf } from "./skins";
import { pointText } from "./announcements";
import { Choices } from "./Choices";
import { OpeningMarks } from "./OpeningMarks";
import { PieceIcon } from "./PieceIcon";
import { pointLabel } from "./points";
import {
  boardOf,
  COLOUR_OF_MARK,
  failedRunOf,
  isChoosing,
  isPoint,
  moveOn,
  offeredPoint,
} from "./selectors";
import { Position } from "./Position";
import { statusText } from "./status";
import { StoneNumbers } from "./StoneNumbers";
import { words } from "./words";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const skin = skinOf(table.name);
  const hinted = table.hint === null || isPoint(table.hint) ? table.hint : offeredPoint(table.hint);
  const next = COLOUR_OF_MARK[board.next] ?? 1;
  const ifLegal = (point: string | null) => (moveOn(table, point) === null ? null : point);
  const playOn = (point: string) => play(moveOn(table, point) ?? point);
  const aim = useAim({
    table,
    size: board,
    countsUpwards: skin.countsUpwards,
    focus: hinted ?? board.last,
    describe: pointText,
    choose: (point, certainty) => {
      const plays = certainty !== "rough" && ifLegal(point) !== null;
      if (plays) playOn(point);
      return plays;
    },
  });
  const [aimed, hovered] = [ifLegal(aim.aimed), ifLegal(aim.hovered)];
  const ghost = aimed ?? hovered;
  const failed = failedRunOf(table)?.points;
  // Panning renders this component at every frame, so the position is memoised.
  const sheet = useMemo(
    () => <Position board={board} skin={skin} failed={failed} />,
    [board, skin, failed],
  );

  return (
    <div class={classes(`grid-game ${skin.name}`, { pointing: hovered !== null })}>
      <PlayerBar
        table={table}
        badge={(seat) =>
          board.black !== null && <PieceIcon skin={skin} colour={seat === board.black ? 1 : 2} />
        }
      />
      <GridViewport size={board} aim={aim} hinted={hinted}>
        {sheet}
        <StoneNumbers table={table} />
        <OpeningMarks board={board} skin={skin} />
        {ghost && (
          <AtPoint move={ghost} class="ghost">
            <skin.Piece colour={next} seed={0} />
          </AtPoint>
        )}
      </GridViewport>
      {isChoosing(table) && <Choices table={table} play={play} />}
      <div class="board-bar">
        {aimed && (
          <Button
            variant="primary"
            icon="check"
            label={words.confirm(pointLabel(aimed, board))}
            onClick={() => playOn(aimed)}
          />
        )}
        <StatusLine table={table} text={statusText(table, aim.aimed)} hidden={aimed !== null} />
        {!aimed && table.legal.includes("pass") && (
          <Button label={words.pass} onClick={() => play("pass")} />
        )}
        <ZoomButtons camera={aim.camera} />
      </div>
    </div>
  );
}
