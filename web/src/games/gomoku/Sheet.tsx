import type { ComponentChildren } from "preact";
import type { GomokuBoard } from "../../generated/gomoku";
import { range } from "../../range";
import type { Size } from "../../ui/zoom/camera";
import { BORDER, type Look } from "./looks/look";
import { columnLabel, parsePoint, piecesIn } from "./points";

export const sheetSize = ({ width, height }: Size): Size => ({
  width: width - 1 + 2 * BORDER,
  height: height - 1 + 2 * BORDER,
});

/** Moves its children, drawn round the origin, to a point of the board. */
export function At(props: { move: string; class: string; children: ComponentChildren }) {
  return (
    <g class={props.class} data-point={props.move} transform={`translate(${props.move})`}>
      {props.children}
    </g>
  );
}

function Coordinates(size: Size) {
  // Text is laid out at ten times its size, as browsers round tiny fonts badly.
  return (
    <g class="coordinates" transform="scale(0.1)">
      {range(size.width).map((x) => (
        <text key={x} x={10 * x} y={-8.4}>
          {columnLabel(x, size)}
        </text>
      ))}
      {range(size.height).map((y) => (
        <text key={y} x={-8.4} y={10 * y}>
          {y + 1}
        </text>
      ))}
    </g>
  );
}

/** A position, drawn in a look. */
export function Sheet({ board, look }: { board: GomokuBoard; look: Look }) {
  const { width, height, rows, last, winning, forbidden } = board;
  return (
    <>
      <rect class="sheet" x={-BORDER} y={-BORDER} rx={0.25} {...sheetSize(board)} />
      <look.Surface width={width} height={height} />
      <Coordinates width={width} height={height} />
      {last !== null && (
        <At move={last} class="last-move">
          <rect class="last" x={-0.48} y={-0.48} width={0.96} height={0.96} rx={0.12} />
        </At>
      )}
      {winning.length > 0 && <polyline class="winning" points={winning.join(" ")} pathLength={1} />}
      {piecesIn(rows).map(({ move, seat }) => {
        const { x, y } = parsePoint(move);
        return (
          <At key={move} move={move} class={move === last ? "piece latest" : "piece"}>
            <look.Piece seat={seat} seed={x + y * width} />
          </At>
        );
      })}
      {forbidden.map((move) => (
        <At key={move} move={move} class="forbidden">
          <circle r={0.26} />
          <path d="M-.18.18.18-.18" />
        </At>
      ))}
    </>
  );
}
