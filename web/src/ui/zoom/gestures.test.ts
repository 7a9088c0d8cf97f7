import { expect, test } from "vitest";
import { Gestures } from "./gestures";

const at = (x: number) => ({ x, y: 0 });

test("a press that trembles is a tap where it began", () => {
  const gestures = new Gestures();
  gestures.press(1, at(10));
  expect(gestures.move(1, at(14))).toBeNull();
  expect(gestures.release(1)).toEqual(at(10));
});

test("a drag is no tap, even if it comes back", () => {
  const gestures = new Gestures();
  gestures.press(1, at(10));
  expect(gestures.move(1, at(50))).toEqual({ from: at(10), to: at(50), factor: 1 });
  gestures.move(1, at(10));
  expect(gestures.release(1)).toBeNull();
});

test("two fingers zoom about their midpoint, and neither taps", () => {
  const gestures = new Gestures();
  gestures.press(1, at(0));
  gestures.press(2, at(100));
  expect(gestures.move(2, at(200))).toEqual({ from: at(50), to: at(100), factor: 2 });
  expect([gestures.release(2), gestures.release(1)]).toEqual([null, null]);
});
