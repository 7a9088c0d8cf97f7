import type { ComponentChildren } from "preact";
import { range } from "../../range";
import type { Size } from "../../ui/zoom/camera";
import { BORDER, sheetSize } from "./points";

interface Props {
  size: Size;
  columnLabel: (x: number) => string;
  rowLabel: (y: number) => string;
  /** What is printed on it. */
  children: ComponentChildren;
}

/** A sheet with its coordinates, and nothing played on it. */
export function Blank({ size, columnLabel, rowLabel, children }: Props) {
  return (
    <>
      <rect class="sheet" x={-BORDER} y={-BORDER} rx={0.25} {...sheetSize(size)} />
      {children}
      {/* Text is laid out at ten times its size, as browsers round tiny fonts badly. */}
      <g class="coordinates" transform="scale(0.1)">
        {range(size.width).map((x) => (
          <text key={x} x={10 * x} y={-8.4}>
            {columnLabel(x)}
          </text>
        ))}
        {range(size.height).map((y) => (
          <text key={y} x={-8.4} y={10 * y}>
            {rowLabel(y)}
          </text>
        ))}
      </g>
    </>
  );
}
