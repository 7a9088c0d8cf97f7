import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "./camera";
import { Gestures } from "./gestures";
import type { CameraControl } from "./useCamera";
import "./zoom.css";

const WHEEL_ZOOM_PER_PX = 0.002;
const WHEEL_LINE_PX = 32;

interface Props {
  camera: CameraControl;
  label: string;
  /** What `onKeyDown` does, for whoever reaches the board by keyboard. */
  keysHelp: string;
  onKeyDown: (event: KeyboardEvent) => void;
  onTap: (pixel: Point, byFinger: boolean) => void;
  onHover: (pixel: Point | null) => void;
  /** SVG, in world units. */
  children: ComponentChildren;
}

function pixelOf(event: TargetedMouseEvent<HTMLElement>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** A window on a board that pans by dragging, and zooms by wheel or pinch. */
export function Viewport(props: Props) {
  const { camera, label, keysHelp, onKeyDown, onTap, onHover, children } = props;
  const [gestures] = useState(() => new Gestures());
  const { x, y, width, height } = camera.visible;
  return (
    <div
      ref={camera.ref}
      class="viewport"
      role="application"
      aria-label={keysHelp}
      tabIndex={0}
      data-play
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        gestures.press(event.pointerId, pixelOf(event));
      }}
      onPointerMove={(event) => {
        const drag = gestures.move(event.pointerId, pixelOf(event));
        if (drag) camera.drag(drag.from, drag.to, drag.factor);
        if (event.pointerType === "mouse") onHover(drag ? null : pixelOf(event));
      }}
      onPointerUp={(event) => {
        const tap = gestures.release(event.pointerId);
        if (tap) onTap(tap, event.pointerType !== "mouse");
      }}
      onPointerCancel={(event) => gestures.release(event.pointerId)}
      onPointerLeave={() => onHover(null)}
      onWheel={(event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX);
        camera.zoom(Math.exp(-pixels * WHEEL_ZOOM_PER_PX), pixelOf(event));
      }}
    >
      <svg role="img" aria-label={label} viewBox={`${x} ${y} ${width} ${height}`}>
        {children}
      </svg>
    </div>
  );
}
