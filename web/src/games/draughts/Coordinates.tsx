import { range } from "../../range";
import { fileName, coordsOf, squaresOf, type Layout } from "./squares";

/** Letters and ranks on the frame, or a number in the corner of each dark square. */
export function Coordinates({ layout }: { layout: Layout }) {
  const { size, algebraic, turned } = layout;
  // Browsers space text badly at sizes under a pixel, so it is set in hundredths of a square.
  const label = (text: string | number, x: number, y: number) => (
    <text key={text} x={100 * x} y={100 * y}>
      {text}
    </text>
  );
  const edges = (index: number) => {
    const at = (turned ? size - 1 - index : index) + 0.5;
    return [label(fileName(index), at, size + 0.16), label(size - index, -0.17, at)];
  };
  const corner = (square: number) => {
    const { x, y } = coordsOf(square, layout);
    return label(square, x + 0.02, y + 0.2);
  };
  return (
    <g class={algebraic ? "edge-names" : "square-numbers"} transform="scale(0.01)">
      {algebraic ? range(size).flatMap(edges) : squaresOf(size).map(corner)}
    </g>
  );
}
