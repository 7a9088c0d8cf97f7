import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bringIntoView, confine, drag, maxZoom, scaleOf, toWorld, visible } from "./camera";
import type { Camera, Point, Size } from "./camera";

export type CameraControl = ReturnType<typeof useCamera>;

/** A camera over `world`, seen through the element that is given `ref`. */
export function useCamera(world: Size) {
  const ref = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(world);
  const [wanted, setWanted] = useState<Camera>({ x: 0, y: 0, zoom: 1 });

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      if (width > 0 && height > 0) setView({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const frame = { view, world };
  const camera = confine(wanted, frame);
  const centre = { x: view.width / 2, y: view.height / 2 };
  const move = (step: (now: Camera) => Camera) => setWanted((old) => step(confine(old, frame)));

  return {
    ref,
    visible: visible(camera, frame),
    cellPx: scaleOf(camera, frame),
    canZoomIn: camera.zoom < maxZoom(frame),
    canZoomOut: camera.zoom > 1,
    toWorld: (pixel: Point) => toWorld(camera, frame, pixel),
    drag: (from: Point, to: Point, factor: number) =>
      move((now) => drag(now, frame, from, to, factor)),
    zoom: (factor: number, at = centre) => move((now) => drag(now, frame, at, at, factor)),
    fit: () => move((now) => ({ ...now, zoom: 1 })),
    show: (point: Point) => move((now) => bringIntoView(now, frame, point)),
  };
}
