import { range } from "../../../range";
import type { Skin } from "./skin";

const Tile = () => (
  <g class="token">
    <rect x={-0.4} y={-0.4} width={0.8} height={0.8} rx={0.12} fill="#1f8f4d" />
    <rect x={-0.4} y={-0.4} width={0.8} height={0.72} rx={0.12} fill="#4fd47f" />
    <path d="M-.26.1V-.26H.1Z" fill="#a9f2c0" />
  </g>
);

const Bomb = () => (
  <g class="token" fill="none" stroke-linecap="round">
    <path d="M.14-.16Q.2-.36.32-.31" stroke="#e8d7b0" stroke-width={0.05} />
    <path d="M.1-.12.17-.21" stroke="#8f2620" stroke-width={0.18} stroke-linecap="butt" />
    <circle cx={-0.04} cy={0.08} r={0.32} fill="#ee4b3e" />
    <path d="M-.24.06Q-.23-.1-.09-.13" stroke="#ffc3b5" stroke-width={0.06} />
    <path d="m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z" fill="#ffd54d" />
  </g>
);

/** Planète H: green tiles against red bombs, inside the cells. */
export const planet: Skin = {
  name: "planet",
  colours: ["Green", "Red"],

  Surface: ({ width, height }) => {
    const cells = range(height).flatMap((y) =>
      range(width).map((x) => `M${x - 0.39} ${y - 0.39}h.78v.78h-.78z`),
    );
    return <path class="cells" d={cells.join("")} />;
  },

  Piece: ({ colour }) => (colour === 1 ? <Tile /> : <Bomb />),
};
