import { expect, test } from "vitest";
import { bringIntoView, confine, drag, scaleOf, toWorld, visible } from "./camera";

const frame = { view: { width: 400, height: 400 }, world: { width: 40, height: 20 } };
const whole = confine({ x: 0, y: 0, zoom: 1 }, frame);
const near = { x: 20, y: 10, zoom: 4 };

test("at rest the whole world is in view, centred", () => {
  expect(visible(whole, frame)).toEqual({ x: 0, y: -10, width: 40, height: 40 });
});

test("zooming keeps the point under the cursor", () => {
  const cursor = { x: 100, y: 300 };
  const zoomed = drag(near, frame, cursor, cursor, 1.25);
  expect(toWorld(zoomed, frame, cursor)).toEqual(toWorld(near, frame, cursor));
});

test("zoom stops at the whole board and at a large cell", () => {
  const at = { x: 10, y: 10 };
  expect(drag(near, frame, at, at, 0.001)).toEqual(whole);
  expect(scaleOf(drag(near, frame, at, at, 1000), frame)).toBeCloseTo(72);
});

test("a drag stops at the edge of the world", () => {
  const dragged = drag(near, frame, { x: 0, y: 0 }, { x: 9000, y: 9000 });
  expect(visible(dragged, frame)).toMatchObject({ x: 0, y: 0 });
});

test("the camera moves only for a point that is out of view", () => {
  expect(bringIntoView(near, frame, { x: 22, y: 12 })).toBe(near);
  expect(bringIntoView(near, frame, { x: 30, y: 12 })).toEqual({ x: 30, y: 12, zoom: 4 });
});
