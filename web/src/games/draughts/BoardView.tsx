import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../generated/messages";
import { classes } from "../../ui/classes";
import { Drawings } from "../Drawings";
import { EngineShapes } from "./EngineShapes";
import { Checkerboard } from "./Checkerboard";
import { Coordinates } from "./Coordinates";
import { Pieces } from "./Pieces";
import { boardOf } from "./selectors";
import { Arrow, Trail } from "./MovePath";
import { SquareButtons } from "./SquareButtons";
import { coordsOf, type Layout } from "./squares";
import { useDrag } from "./useDrag";
import type { MoveInput } from "./useMoveInput";
import { useMoveAnimation } from "./useMoveAnimation";
import { words } from "./words";

interface Props {
  table: Snapshot;
  layout: Layout;
  input: MoveInput;
}

/** The board in its frame, with all that is on it. */
export function BoardView({ table, layout, input }: Props) {
  const { size, algebraic, turned } = layout;
  const { squares, last } = boardOf(table);
  const { path, jumped } = input;
  const animation = useMoveAnimation(table);
  const frame = animation && path.length === 0 ? animation : { squares, path, jumped };
  const { held, handlers } = useDrag(layout, input.choose);
  const hinted = input.ways.find(({ move }) => move === table.hint);
  // Dragging renders this component at every frame, so the background is memoised.
  const wood = useMemo(() => <Checkerboard layout={layout} />, [size, turned]);
  const viewBox = `0 0 ${size} ${size}`;

  return (
    <div class={classes("board-frame", { algebraic })} style={{ "--size": size }}>
      <div class="squares" role="group" aria-label={words.board(size)} {...handlers}>
        <svg viewBox={viewBox} aria-hidden="true">
          {wood}
          <Trail layout={layout} path={frame.path.length > 0 ? frame.path : (last?.path ?? [])} />
          <Coordinates layout={layout} />
        </svg>
        <SquareButtons
          frame={frame}
          layout={layout}
          input={input}
          disabled={table.viewer === null}
        />
        <Pieces frame={frame} layout={layout} held={held} />
        <svg class="above" viewBox={viewBox} aria-hidden="true">
          <EngineShapes table={table} layout={layout} />
          <g transform="translate(0.5 0.5)">
            <Drawings
              centreOf={(square) => (Number(square) ? coordsOf(Number(square), layout) : null)}
            />
          </g>
          <g class="candidates">
            {input.candidates.map((way) => (
              <Arrow key={way.path.join()} layout={layout} path={way.path.slice(path.length - 1)} />
            ))}
          </g>
          {hinted && <Arrow layout={layout} path={hinted.path} />}
        </svg>
      </div>
    </div>
  );
}
