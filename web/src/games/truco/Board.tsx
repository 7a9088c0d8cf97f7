import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { StatusLine } from "../../announce/StatusLine";
import type { Snapshot } from "../../generated/messages";
import { classes } from "../../ui/classes";
import type { BoardProps } from "../family";
import { CardDrawings } from "./analysis/CardDrawings";
import { Calls } from "./Calls";
import { UNSEEN } from "./cards";
import { boardOf, cardMove, placeOf } from "./selectors";
import { Scoreboard } from "./Scoreboard";
import { Seat } from "./Seat";
import { statusText } from "./status";
import { Stock } from "./Stock";
import { Trick } from "./Trick";
import { words } from "./words";

/** The seat at the bottom. The table turns only when someone else takes the screen. */
function useNearestSeat(table: Snapshot) {
  const nearest = useRef(1);
  nearest.current = table.viewer ?? table.handover ?? nearest.current;
  return nearest.current;
}

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const nearest = useNearestSeat(table);
  const place = (seat: number) => placeOf(seat, nearest, table.seats.length);
  const [down, setDown] = useState(false);
  useLayoutEffect(() => setDown(false), [table.moves.length]);

  const playable = (face: ComponentChildren, card: string, index: number) => {
    const move = cardMove(table.legal, card, index, down);
    const hinted = !!table.hint?.startsWith(card);
    // Blind cards all look alike. A new key makes the one that takes a played card's place a new control.
    const key = card === UNSEEN ? board.hands[nearest - 1]?.length : card;
    return (
      <button
        key={key}
        class={classes("held", { down, hinted })}
        data-play
        disabled={!move}
        onClick={() => move && play(move)}
      >
        {face}
      </button>
    );
  };

  return (
    <div class="truco">
      <Scoreboard table={table} />
      <div class="felt baize" data-seats={table.seats.length}>
        <Stock table={table} />
        <Trick table={table} place={place} />
        {table.seats.map((_, index) => {
          const seat = index + 1;
          const wrap = seat === table.viewer ? playable : undefined;
          return <Seat key={seat} table={table} seat={seat} place={place(seat)} wrap={wrap} />;
        })}
        <StatusLine
          class="prompt"
          table={table}
          text={down ? words.chooseDown : statusText(table)}
        />
        <Calls table={table} play={play} down={down} onDown={setDown} />
        <CardDrawings table={table} />
      </div>
    </div>
  );
}
