import { range } from "../../../range";
import { BORDER } from "../../grid/points";
import { wobble, type Skin } from "./skin";

function cross(shake: (n: number) => number) {
  return [
    `M${-0.27 + shake(1)} ${-0.29 + shake(2)}Q${shake(3)} ${0.03 + shake(4)} ${0.28 + shake(5)} 0.29`,
    `M${0.27 + shake(6)} -0.3Q${-0.04 + shake(7)} ${shake(8)} -0.27 ${0.29 + shake(9)}`,
  ];
}

/** One loop of the pen that overshoots where it began. */
function nought(shake: (n: number) => number) {
  return [
    `M0.1 ${-0.29 + shake(1) / 2}C-0.17 -0.37 -0.33 -0.13 ${-0.29 + shake(2) / 2} 0.06` +
      `S-0.06 0.35 0.1 ${0.28 + shake(3) / 2}S0.34 0 ${0.27 + shake(4) / 2} -0.13` +
      `S0.06 -0.31 ${-0.07 + shake(5)} -0.24`,
  ];
}

/** Caro as it is played at school: two ballpoints and squared paper. */
export const paper: Skin = {
  name: "paper",
  colours: ["X", "O"],

  Surface: ({ width, height }) => {
    const columns = range(width + 1).map((x) => `M${x - 0.5} -0.5v${height}`);
    const rows = range(height + 1).map((y) => `M-0.5 ${y - 0.5}h${width}`);
    return (
      <>
        <path class="ruling" d={[...columns, ...rows].join("")} />
        <path class="margin-line" d={`M-0.5 ${-BORDER}V${height - 1 + BORDER}`} />
      </>
    );
  },

  Piece: ({ colour, seed }) => {
    const shake = (n: number) => 0.045 * wobble(seed * 10 + n);
    const strokes = colour === 1 ? cross(shake) : nought(shake);
    return (
      <g class={`pen pen-${colour}`} transform={`rotate(${8 * wobble(seed)})`}>
        {strokes.map((stroke) => (
          <path key={stroke} d={stroke} pathLength={1} />
        ))}
      </g>
    );
  },
};
