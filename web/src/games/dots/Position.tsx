import type { DotsBoard } from "../../generated/dots";
import { range } from "../../range";
import { classes } from "../../ui/classes";
import type { Size } from "../../ui/zoom/camera";
import { AtPoint } from "../grid/AtPoint";
import { EmptyGrid } from "../grid/EmptyGrid";
import { Dot } from "./Dot";
import { Chain } from "./Chain";
import { Ownership } from "./Ownership";
import { dotsIn } from "./selectors";

function GridLines({ width, height }: Size) {
  const columns = range(width).map((x) => `M${x} -0.5v${height}`);
  const rows = range(height).map((y) => `M-0.5 ${y}h${width}`);
  return (
    <>
      <path class="ruling" d={[...columns, ...rows].join("")} />
      {/* The edge is where dots are safe. */}
      <path class="margin-line" d={`M0 0H${width - 1}V${height - 1}H0Z`} />
    </>
  );
}

type Drawn = Pick<DotsBoard, "width" | "height" | "dots" | "holders" | "bases" | "last">;

/** A position on squared paper. Its coordinates are those of the moves, from 0. */
export function Position({ board }: { board: Drawn }) {
  const { width, height, bases, last } = board;
  return (
    <>
      <EmptyGrid size={board} columnLabel={String} rowLabel={String}>
        <GridLines width={width} height={height} />
      </EmptyGrid>
      <Ownership width={width} />
      {bases.map(({ seat, chain, covered }, index) => (
        <Chain key={index} seat={seat} chain={chain} class={classes("base", { covered })} />
      ))}
      {last !== null && (
        <AtPoint move={last} class="last-move">
          <circle class="last" r={0.55} />
        </AtPoint>
      )}
      {dotsIn(board).map(({ point, seat, captured }) => (
        <AtPoint
          key={point}
          move={point}
          class={classes("dot", { captured, latest: point === last })}
        >
          <Dot seat={seat} />
        </AtPoint>
      ))}
    </>
  );
}
