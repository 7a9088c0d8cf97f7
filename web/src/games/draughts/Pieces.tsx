import { classes } from "../../ui/classes";
import { Disc } from "./Disc";
import { pieceOn } from "./selectors";
import { coordsOf, squaresOf, type Layout, type Coords } from "./squares";
import type { BoardFrame } from "./useMoveAnimation";

interface Props {
  frame: BoardFrame;
  layout: Layout;
  /** Where the moving piece is being dragged. */
  held: Coords | null;
}

/** A piece keeps its element until its move is over, so that it slides from stop to stop. */
export function Pieces({ frame: { squares, path, jumped }, layout, held }: Props) {
  return squaresOf(layout.size).map((square) => {
    const piece = pieceOn(squares, square);
    if (!piece) return null;
    const [moving, isJumped] = [square === path[0], jumped.includes(square)];
    const stop = moving ? (path.at(-1) ?? square) : square;
    const { x, y } = (moving ? held : null) ?? coordsOf(stop, layout);
    return (
      <div
        key={square}
        class={classes("draughtsman", { moving, dragged: moving && !!held, jumped: isJumped })}
        style={{ translate: `${100 * x}% ${100 * y}%` }}
      >
        <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true">
          <Disc {...piece} />
          {isJumped && <path class="cross" d="m-.2-.2.4.4m0-.4-.4.4" />}
        </svg>
      </div>
    );
  });
}
