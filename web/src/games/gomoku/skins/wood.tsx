import { range } from "../../../range";
import black from "./black-stone.svg";
import { BORDER } from "../../grid/points";
import { wobble, type Skin } from "./skin";
import white from "./white-stone.svg";

const GRAIN_PER_CELL = 3;

function Grain({ width, height }: { width: number; height: number }) {
  const length = height - 1 + 2 * BORDER;
  return range((width + 1) * GRAIN_PER_CELL).map((line) => {
    const x = line / GRAIN_PER_CELL - 0.85 + 0.12 * wobble(line);
    const sway = 0.25 * Math.sin(line / 5) + 0.1 * wobble(line + 0.3);
    return (
      <path
        key={line}
        class="grain"
        d={`M${x} ${-BORDER}q${sway} ${length / 4} 0 ${length / 2}t0 ${length / 2}`}
        stroke-width={0.015 + 0.2 * wobble(line + 0.6) ** 4}
      />
    );
  });
}

/** The customary dots: one near each corner, and the centre where there is one. */
function starPoints(width: number, height: number) {
  const corners = [3, width - 4].flatMap((x) => [3, height - 4].map((y) => [x, y]));
  const centre = [(width - 1) / 2, (height - 1) / 2];
  return [
    ...(Math.min(width, height) >= 11 ? corners : []),
    ...(centre.every(Number.isInteger) ? [centre] : []),
  ];
}

/** Stones on the crossings of a wooden board, numbered as in books. */
export const wood: Skin = {
  name: "wood",
  colours: ["Black", "White"],
  countsUpwards: true,

  Surface: ({ width, height }) => {
    const columns = range(width).map((x) => `M${x} 0v${height - 1}`);
    const rows = range(height).map((y) => `M0 ${y}h${width - 1}`);
    const stars = starPoints(width, height).map((point) => `M${point.join(" ")}h0`);
    return (
      <>
        <Grain width={width} height={height} />
        <path class="ruling" d={[...columns, ...rows].join("")} />
        <path class="stars" d={stars.join("")} />
      </>
    );
  },

  Piece: ({ colour }) => (
    <image
      class="token"
      href={colour === 1 ? black : white}
      x={-0.55}
      y={-0.55}
      width={1.1}
      height={1.1}
    />
  ),
};
