import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../generated/messages";
import { classes } from "../../ui/classes";
import { Advised } from "./Advised";
import { Chequers } from "./Chequers";
import { Coordinates } from "./Coordinates";
import { Pieces } from "./Pieces";
import { boardOf } from "./reading";
import { Arrow, Trail } from "./Route";
import { SquareButtons } from "./SquareButtons";
import type { Layout } from "./squares";
import { useDrag } from "./useDrag";
import type { Entry } from "./useEntry";
import { useUnfolding } from "./useUnfolding";
import { words } from "./words";

interface Props {
  table: Snapshot;
  layout: Layout;
  entry: Entry;
}

/** The board in its frame, with all that is on it. */
export function Field({ table, layout, entry }: Props) {
  const { size, algebraic, turned } = layout;
  const { squares, last } = boardOf(table);
  const { path, jumped } = entry;
  const unfolding = useUnfolding(table);
  const scene = unfolding && path.length === 0 ? unfolding : { squares, path, jumped };
  const { held, handlers } = useDrag(layout, entry.choose);
  const hinted = entry.ways.find(({ move }) => move === table.hint);
  // Dragging redraws this component at every frame; the wood need not follow.
  const wood = useMemo(() => <Chequers layout={layout} />, [size, turned]);
  const viewBox = `0 0 ${size} ${size}`;

  return (
    <div class={classes("board-frame", { algebraic })} style={{ "--size": size }}>
      <div class="squares" role="group" aria-label={words.board(size)} {...handlers}>
        <svg viewBox={viewBox} aria-hidden="true">
          {wood}
          <Trail layout={layout} path={scene.path.length > 0 ? scene.path : (last?.path ?? [])} />
          <Coordinates layout={layout} />
        </svg>
        <SquareButtons
          scene={scene}
          layout={layout}
          entry={entry}
          disabled={table.viewer === null}
        />
        <Pieces scene={scene} layout={layout} held={held} />
        <svg class="above" viewBox={viewBox} aria-hidden="true">
          <Advised table={table} layout={layout} />
          <g class="candidates">
            {entry.candidates.map((way) => (
              <Arrow key={way.path.join()} layout={layout} path={way.path.slice(path.length - 1)} />
            ))}
          </g>
          {hinted && <Arrow layout={layout} path={hinted.path} />}
        </svg>
      </div>
    </div>
  );
}
