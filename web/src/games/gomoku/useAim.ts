import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../ui/zoom/camera";
import type { CameraControl } from "../../ui/zoom/useCamera";
import type { BoardProps } from "../family";
import { BORDER } from "./looks/look";
import { boardOf, moveAt } from "./points";

/** A finger hides a smaller cell than this, so its first tap only aims. */
const SURE_CELL_PX = 36;
/** On smaller cells than this even aiming is guesswork, so the tap also zooms in. */
const AIMABLE_CELL_PX = 16;
const ZOOMED_CELL_PX = 30;

/** Turns taps and hovers on the board into an aim, and then a move. */
export function useAim({ table, play }: BoardProps, camera: CameraControl) {
  const [tapped, setTapped] = useState<string | null>(null);
  const [hovered, setHovered] = useState<string | null>(null);
  const board = boardOf(table);
  const plies = table.moves.length;
  useLayoutEffect(() => setTapped(null), [plies]);

  const ifLegal = (move: string | null) =>
    move !== null && table.legal.includes(move) ? move : null;
  const moveUnder = (pixel: Point) => {
    const { x, y } = camera.toWorld(pixel);
    return moveAt({ x: Math.round(x - BORDER), y: Math.round(y - BORDER) });
  };

  return {
    aimed: ifLegal(tapped),
    hovered: ifLegal(hovered),
    refused: tapped !== null && board.forbidden.includes(tapped) ? tapped : null,
    onHover: (pixel: Point | null) => setHovered(pixel && moveUnder(pixel)),
    onTap: (pixel: Point, byFinger: boolean) => {
      const move = moveUnder(pixel);
      const sure = !byFinger || camera.cellPx >= SURE_CELL_PX || move === tapped;
      if (sure && ifLegal(move)) {
        play(move);
        return;
      }
      setTapped(table.legal.length > 0 ? move : null);
      if (byFinger && camera.cellPx < AIMABLE_CELL_PX) {
        camera.zoom(ZOOMED_CELL_PX / camera.cellPx, pixel);
      }
    },
  };
}
