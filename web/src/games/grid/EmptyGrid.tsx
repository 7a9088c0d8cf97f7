import type { ComponentChildren } from "preact";
import { range } from "../../range";
import type { Size } from "../../ui/zoom/camera";
import { BORDER, sheetSize } from "./points";
import { usePlace } from "./rows";

/** The labels stand this far outside the first row and the first column. */
const LABEL_OFFSET = 0.84;

interface Props {
  size: Size;
  columnLabel: (x: number) => string;
  rowLabel: (y: number) => string;
  /** What is printed on it. */
  children: ComponentChildren;
}

/** A sheet with its coordinates, and nothing played on it. */
export function EmptyGrid({ size, columnLabel, rowLabel, children }: Props) {
  const place = usePlace();
  const tenfold = (x: number, y: number) => ({ x: 10 * x, y: 10 * place({ x, y }).y });
  return (
    <>
      <rect class="sheet" x={-BORDER} y={-BORDER} rx={0.25} {...sheetSize(size)} />
      {children}
      {/* Text is laid out at ten times its size, as browsers round tiny fonts badly. */}
      <g class="coordinates" transform="scale(0.1)">
        {range(size.width).map((x) => (
          <text key={x} {...tenfold(x, -LABEL_OFFSET)}>
            {columnLabel(x)}
          </text>
        ))}
        {range(size.height).map((y) => (
          <text key={y} {...tenfold(-LABEL_OFFSET, y)}>
            {rowLabel(y)}
          </text>
        ))}
      </g>
    </>
  );
}
