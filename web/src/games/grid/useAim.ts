import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { MarkupContext } from "../../analysis/markup";
import { announce } from "../../announce/LiveRegion";
import { clamp } from "../../clamp";
import type { Snapshot } from "../../generated/messages";
import type { Point, Size } from "../../ui/zoom/camera";
import { useCamera } from "../../ui/zoom/useCamera";
import { BORDER, isOnBoard, formatPoint, parsePoint, sheetSize } from "./points";
import { placeOf } from "./rows";

/** A finger hides a smaller cell than this, so its first tap only aims. */
const SURE_CELL_PX = 36;
/** On smaller cells than this even aiming is guesswork, so the tap also zooms in. */
const AIMABLE_CELL_PX = 16;
const ZOOMED_CELL_PX = 30;

/** How many points an arrow moves with Shift. */
const SHIFT_STEP = 5;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** `rough` is a finger on small cells, `sure` any other tap, and `confirmed` a choice of the aimed point. */
export type Certainty = "rough" | "sure" | "confirmed";

interface Props {
  table: Snapshot;
  size: Size;
  /** Whether the first row is at the bottom. */
  countsUpwards?: boolean;
  /** The point to keep in view, where the keyboard also starts. */
  focus: string | null;
  /** Returns true if it acted on the point. Otherwise the crosshair moves there. */
  choose: (point: string, certainty: Certainty) => boolean;
  /** What a screen reader says when the keyboard aims at a point. */
  describe: (table: Snapshot, point: string) => string;
}

export type Aim = ReturnType<typeof useAim>;

/** Move input on a grid. A tap or an arrow key aims a crosshair, and a second tap or Enter confirms. */
export function useAim({ table, size, countsUpwards, focus, describe, ...props }: Props) {
  const { draw } = useContext(MarkupContext);
  const camera = useCamera(sheetSize(size));
  const [aimed, setAimed] = useState<string | null>(null);
  const [hovered, setHovered] = useState<string | null>(null);
  const isOnTurn = table.legal.length > 0 || draw !== null;
  const topRow = countsUpwards ? size.height - 1 : 0;

  function choose(point: string, certainty: Certainty) {
    draw?.(point);
    return draw !== null || props.choose(point, certainty);
  }

  function show(point: Point) {
    const { x, y } = placeOf(topRow, point);
    camera.show({ x: x + BORDER, y: y + BORDER });
  }

  useLayoutEffect(() => setAimed(null), [table.moves.length]);
  useEffect(() => {
    if (focus !== null) show(parsePoint(focus));
  }, [focus]);

  function pointUnder(pixel: Point) {
    const { x, y } = camera.toWorld(pixel);
    const point = placeOf(topRow, { x: Math.round(x - BORDER), y: Math.round(y - BORDER) });
    return isOnBoard(size, point) ? formatPoint(point) : null;
  }

  function onTap(pixel: Point, byFinger: boolean) {
    const point = isOnTurn ? pointUnder(pixel) : null;
    const sure = !byFinger || camera.cellPx >= SURE_CELL_PX ? "sure" : "rough";
    if (point !== null && choose(point, point === aimed ? "confirmed" : sure)) return;
    setAimed(point);
    if (byFinger && camera.cellPx < AIMABLE_CELL_PX) {
      camera.zoom(ZOOMED_CELL_PX / camera.cellPx, pixel);
    }
  }

  function step(by: Point, points = 1) {
    const from = aimed ?? focus;
    const { x, y } = from ? parsePoint(from) : { x: size.width >> 1, y: size.height >> 1 };
    const to = {
      x: clamp(x + by.x * points, 0, size.width - 1),
      y: clamp(y + by.y * (countsUpwards ? -points : points), 0, size.height - 1),
    };
    setAimed(formatPoint(to));
    announce(describe(table, formatPoint(to)));
    show(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!isOnTurn || altKey || ctrlKey || metaKey) return;
    const arrow = ARROWS[key];
    if (arrow) step(arrow, shiftKey ? SHIFT_STEP : 1);
    else if (key === "Escape") setAimed(null);
    else if (key !== "Enter" && key !== " ") return;
    else if (aimed === null) step({ x: 0, y: 0 });
    else choose(aimed, "confirmed");
    event.preventDefault();
  }

  return {
    camera,
    topRow,
    aimed: isOnTurn ? aimed : null,
    hovered,
    clear: () => setAimed(null),
    handlers: {
      onTap,
      onKeyDown,
      onHover: (pixel: Point | null) => setHovered(pixel && pointUnder(pixel)),
    },
  };
}
