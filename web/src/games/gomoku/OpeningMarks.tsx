import type { GomokuBoard } from "../../generated/gomoku";
import { AtPoint } from "../grid/AtPoint";
import { formatPoint } from "../grid/points";
import type { Skin } from "./skins/skin";

/** The square that the next stone must lie in, and the fifth moves on offer. */
export function OpeningMarks({ board, skin }: { board: GomokuBoard; skin: Skin }) {
  const { duty, offered, width, height } = board;
  const side = duty?.kind === "lay" ? duty.zone : null;
  const centre = formatPoint({ x: Math.floor(width / 2), y: Math.floor(height / 2) });
  return (
    <>
      {side !== null && (
        <AtPoint move={centre} class="zone">
          <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={0.2} />
        </AtPoint>
      )}
      {offered.map((point) => (
        <AtPoint key={point} move={point} class="offered">
          <skin.Piece colour={1} seed={0} />
        </AtPoint>
      ))}
    </>
  );
}
