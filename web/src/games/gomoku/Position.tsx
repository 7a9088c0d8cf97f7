import type { GomokuBoard } from "../../generated/gomoku";
import { AtPoint } from "../grid/AtPoint";
import { EmptyGrid } from "../grid/EmptyGrid";
import { formatPoint, parsePoint } from "../grid/points";
import { usePlace } from "../grid/rows";
import type { Skin } from "./skins/skin";
import { columnLabel } from "./points";
import { piecesIn } from "./selectors";

type Drawn = Omit<
  GomokuBoard,
  "next" | "black" | "to_lay" | "failed" | "duty" | "offered" | "to_offer"
>;

interface Props {
  board: Drawn;
  skin: Skin;
  /** The points of a run that did not win. */
  failed?: string[];
}

/** A position, drawn in a skin. */
export function Position({ board, skin, failed }: Props) {
  const { width, height, rows, last, winning, forbidden } = board;
  const place = usePlace();
  const lineOf = (run: string[]) => run.map(parsePoint).map(place).map(formatPoint).join(" ");
  return (
    <>
      <EmptyGrid
        size={board}
        columnLabel={(x) => columnLabel(x, board)}
        rowLabel={(y) => String(y + 1)}
      >
        <skin.Surface width={width} height={height} />
      </EmptyGrid>
      {last !== null && (
        <AtPoint move={last} class="last-move">
          <rect class="last" x={-0.48} y={-0.48} width={0.96} height={0.96} rx={0.12} />
        </AtPoint>
      )}
      {winning.length > 0 && <polyline class="winning" points={lineOf(winning)} pathLength={1} />}
      {piecesIn(rows).map(({ move, colour }) => {
        const { x, y } = parsePoint(move);
        return (
          <AtPoint key={move} move={move} class={move === last ? "piece latest" : "piece"}>
            <skin.Piece colour={colour} seed={x + y * width} />
          </AtPoint>
        );
      })}
      {failed && <polyline class="failed" points={lineOf(failed)} />}
      {forbidden.map((move) => (
        <AtPoint key={move} move={move} class="forbidden">
          <circle r={0.26} />
          <path d="M-.18.18.18-.18" />
        </AtPoint>
      ))}
    </>
  );
}
