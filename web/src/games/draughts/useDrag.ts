import type { TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../clamp";
import { squareAt, type Layout, type Coords } from "./squares";

type BoardPointerEvent = TargetedPointerEvent<HTMLElement>;

/** In squares. A finger that moves less than this is tapping. */
const DRAG_THRESHOLD = 0.2;

/** Pressing a square chooses it, and so does dropping a piece on it. */
export function useDrag(layout: Layout, choose: (square: number) => boolean) {
  const [drag, setDrag] = useState<{ from: Coords; to: Coords | null } | null>(null);

  function pointOf({ currentTarget, clientX, clientY }: BoardPointerEvent) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const side = width / layout.size;
    return { x: (clientX - left) / side, y: (clientY - top) / side };
  }
  const under = ({ x, y }: Coords) => squareAt({ x: Math.floor(x), y: Math.floor(y) }, layout);
  const onBoard = (at: number) => clamp(at - 0.5, 0, layout.size - 1);

  return {
    /** Where the piece in hand is being held. */
    held: drag?.to ? { x: onBoard(drag.to.x), y: onBoard(drag.to.y) } : null,
    handlers: {
      onPointerDown(event: BoardPointerEvent) {
        const from = pointOf(event);
        const square = under(from);
        if (event.button !== 0 || !event.isPrimary || square === null || !choose(square)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from, to: null });
      },
      onPointerMove(event: BoardPointerEvent) {
        if (!drag || !event.isPrimary) return;
        const [{ from }, to] = [drag, pointOf(event)];
        if (drag.to || Math.hypot(to.x - from.x, to.y - from.y) > DRAG_THRESHOLD)
          setDrag({ from, to });
      },
      onPointerUp(event: BoardPointerEvent) {
        const square = under(pointOf(event));
        if (drag?.to && square !== null) choose(square);
        setDrag(null);
      },
      onPointerCancel: () => setDrag(null),
    },
  };
}
