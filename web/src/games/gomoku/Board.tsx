import { useMemo } from "preact/hooks";
import { Nameplate } from "../../table/Nameplate";
import { turnText } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { BoardProps } from "../family";
import { At } from "../grid/At";
import { Field } from "../grid/Field";
import { useAim } from "../grid/useAim";
import { lookOf } from "./looks";
import { PieceIcon } from "./PieceIcon";
import { boardOf, pointLabel } from "./points";
import { Sheet } from "./Sheet";
import { words } from "./words";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const look = lookOf(table.name);
  const ifLegal = (move: string | null) =>
    move !== null && table.legal.includes(move) ? move : null;
  const aim = useAim({
    table,
    size: board,
    news: table.hint ?? board.last,
    choose: (move, certainty) => {
      const plays = certainty !== "rough" && table.legal.includes(move);
      if (plays) play(move);
      return plays;
    },
  });
  const [aimed, hovered] = [ifLegal(aim.aimed), ifLegal(aim.hovered)];
  const ghost = aimed ?? hovered;
  // Panning redraws this component at every frame; the position need not follow.
  const sheet = useMemo(() => <Sheet board={board} look={look} />, [board, look]);

  function status() {
    const refused = board.forbidden.find((move) => move === aim.aimed);
    if (refused) return words.forbidden(pointLabel(refused, board));
    if (table.hint) return words.hint(pointLabel(table.hint, board));
    return turnText(table);
  }

  return (
    <div class={classes(`grid-game ${look.name}`, { pointing: hovered !== null })}>
      <div class="rivals">
        {[1, 2].map((seat) => (
          <Nameplate key={seat} table={table} seat={seat}>
            <PieceIcon look={look} seat={seat} />
          </Nameplate>
        ))}
      </div>
      <Field size={board} aim={aim} hinted={table.hint}>
        {sheet}
        {ghost && (
          <At move={ghost} class="ghost">
            <look.Piece seat={table.turn[0] ?? 1} seed={0} />
          </At>
        )}
      </Field>
      <div class="board-bar">
        {aimed ? (
          <button class="button primary" onClick={() => play(aimed)}>
            <Icon name="check" />
            {words.confirm(pointLabel(aimed, board))}
          </button>
        ) : (
          <p role="status">{status()}</p>
        )}
        <ZoomButtons camera={aim.camera} />
      </div>
    </div>
  );
}
