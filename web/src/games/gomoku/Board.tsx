import { useMemo } from "preact/hooks";
import { Status } from "../../announce/Status";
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
import { pointText } from "./news";
import { PieceIcon } from "./PieceIcon";
import { boardOf, COLOUR_OF_CHOICE, COLOUR_OF_MARK, isPoint, pointLabel } from "./points";
import { Sheet } from "./Sheet";
import { Swap2 } from "./Swap2";
import { words } from "./words";

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const look = lookOf(table.name);
  const hinted = table.hint !== null && isPoint(table.hint) ? table.hint : null;
  const next = COLOUR_OF_MARK[board.next] ?? 1;
  const isChoosing = table.legal.some((move) => !isPoint(move));
  const ifLegal = (move: string | null) =>
    move !== null && table.legal.includes(move) ? move : null;
  const aim = useAim({
    table,
    size: board,
    news: hinted ?? board.last,
    describe: pointText,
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
    if (hinted) return words.hint(pointLabel(hinted, board));
    if (table.hint) {
      const colour = COLOUR_OF_CHOICE[table.hint];
      return words.hint(words.choose(colour ? look.colours[colour - 1] : undefined));
    }
    if (table.legal.length > 0 && board.black === null && !table.hinting) {
      const task = isChoosing ? words.pick(look.colours[1]) : words.lay(board.to_lay);
      return `${turnText(table)}: ${task}`;
    }
    return turnText(table);
  }

  return (
    <div class={classes(`grid-game ${look.name}`, { pointing: hovered !== null })}>
      <div class="rivals">
        {[1, 2].map((seat) => (
          <Nameplate key={seat} table={table} seat={seat}>
            {board.black !== null && (
              <PieceIcon look={look} colour={seat === board.black ? 1 : 2} />
            )}
          </Nameplate>
        ))}
      </div>
      <Field size={board} aim={aim} hinted={hinted}>
        {sheet}
        {ghost && (
          <At move={ghost} class="ghost">
            <look.Piece colour={next} seed={0} />
          </At>
        )}
      </Field>
      {isChoosing && <Swap2 table={table} play={play} />}
      <div class="board-bar">
        {aimed && (
          <button class="button primary" onClick={() => play(aimed)}>
            <Icon name="check" />
            {words.confirm(pointLabel(aimed, board))}
          </button>
        )}
        <Status table={table} text={status()} hidden={aimed !== null} />
        <ZoomButtons camera={aim.camera} />
      </div>
    </div>
  );
}
