// The arithmetic of pan and zoom. The world is measured in cells, the view in pixels.

import { clamp } from "../../clamp";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Frame {
  view: Size;
  world: Size;
}

/** The point of the world at the centre of the view. At zoom 1 the whole world just fits. */
export interface Camera extends Point {
  zoom: number;
}

const LARGEST_CELL_PX = 72;

const fitScale = ({ view, world }: Frame) =>
  Math.min(view.width / world.width, view.height / world.height);

export const maxZoom = (frame: Frame) => Math.max(1, LARGEST_CELL_PX / fitScale(frame));

/** Pixels to a cell. */
export const scaleOf = (camera: Camera, frame: Frame) => fitScale(frame) * camera.zoom;

/** The part of the world in view. */
export function visible(camera: Camera, frame: Frame): Point & Size {
  const scale = scaleOf(camera, frame);
  const width = frame.view.width / scale;
  const height = frame.view.height / scale;
  return { x: camera.x - width / 2, y: camera.y - height / 2, width, height };
}

export function toWorld(camera: Camera, frame: Frame, pixel: Point): Point {
  const { x, y } = visible(camera, frame);
  const scale = scaleOf(camera, frame);
  return { x: x + pixel.x / scale, y: y + pixel.y / scale };
}

/** The nearest camera that keeps the world in view, centred along an axis with room to spare. */
export function confine(camera: Camera, frame: Frame): Camera {
  const zoom = clamp(camera.zoom, 1, maxZoom(frame));
  const seen = visible({ ...camera, zoom }, frame);
  const along = (centre: number, span: number, whole: number) =>
    span >= whole ? whole / 2 : clamp(centre, span / 2, whole - span / 2);
  return {
    zoom,
    x: along(camera.x, seen.width, frame.world.width),
    y: along(camera.y, seen.height, frame.world.height),
  };
}

/** Zooms by `factor` while what was under the pixel `from` moves under the pixel `to`. */
export function drag(camera: Camera, frame: Frame, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(camera.zoom * factor, 1, maxZoom(frame));
  const held = toWorld(camera, frame, from);
  const landed = toWorld({ ...camera, zoom }, frame, to);
  return confine({ zoom, x: camera.x + held.x - landed.x, y: camera.y + held.y - landed.y }, frame);
}

/** Centres on `point`, unless its whole cell is in view already. */
export function bringIntoView(camera: Camera, frame: Frame, point: Point): Camera {
  const { width, height } = visible(camera, frame);
  const inView =
    Math.abs(point.x - camera.x) <= (width - 1) / 2 &&
    Math.abs(point.y - camera.y) <= (height - 1) / 2;
  return inView ? camera : confine({ ...camera, ...point }, frame);
}
