import type { GomokuBoard } from "../../generated/gomoku";
import { At } from "../grid/At";
import { Blank } from "../grid/Blank";
import { moveAt, parsePoint } from "../grid/points";
import { usePlace } from "../grid/rows";
import type { Look } from "./looks/look";
import { columnLabel } from "./points";
import { piecesIn } from "./reading";

type Drawn = Omit<GomokuBoard, "next" | "black" | "to_lay" | "failed">;

interface Props {
  board: Drawn;
  look: Look;
  /** The points of a run that did not win. */
  failed?: string[];
}

/** A position, drawn in a look. */
export function Position({ board, look, failed }: Props) {
  const { width, height, rows, last, winning, forbidden } = board;
  const place = usePlace();
  const lineOf = (run: string[]) => run.map(parsePoint).map(place).map(moveAt).join(" ");
  return (
    <>
      <Blank
        size={board}
        columnLabel={(x) => columnLabel(x, board)}
        rowLabel={(y) => String(y + 1)}
      >
        <look.Surface width={width} height={height} />
      </Blank>
      {last !== null && (
        <At move={last} class="last-move">
          <rect class="last" x={-0.48} y={-0.48} width={0.96} height={0.96} rx={0.12} />
        </At>
      )}
      {winning.length > 0 && <polyline class="winning" points={lineOf(winning)} pathLength={1} />}
      {piecesIn(rows).map(({ move, colour }) => {
        const { x, y } = parsePoint(move);
        return (
          <At key={move} move={move} class={move === last ? "piece latest" : "piece"}>
            <look.Piece colour={colour} seed={x + y * width} />
          </At>
        );
      })}
      {failed && <polyline class="failed" points={lineOf(failed)} />}
      {forbidden.map((move) => (
        <At key={move} move={move} class="forbidden">
          <circle r={0.26} />
          <path d="M-.18.18.18-.18" />
        </At>
      ))}
    </>
  );
}
