// Ignores a tap on a control that has just appeared under the finger: it was meant for what was there before.
import type { Point } from "./zoom/camera";

const CONTROL = "button, a[href], input, select, label, summary, [data-play]";

/** Longer than the gap in a double tap, and shorter than it takes to read a control and choose it. */
const GUARD_MS = 400;
/** What appears this soon after a tap is its expected result, and may be tapped at once elsewhere. */
const RESULT_MS = 1000;
/** On a slow network, a person taps again in the same place for about this long. */
const FINGER_MS = 3000;
/** Where a second tap may land, in pixels from the first. */
const SPREAD = [
  [0, 0],
  [-14, 0],
  [14, 0],
  [0, -14],
  [0, 14],
] as const;

interface Press {
  time: number;
  control: Element | null;
  /** The points under the finger, each with the control that was last seen there. */
  spots: { at: Point; control: Element | null }[];
}

const guards = new Map<Element, Animation>();
let press: Press | null = null;
let isPressIgnored = false;

/** An animation counts from the first frame that shows the control, and leaves its markup alone. */
function guard(control: Element) {
  guards.get(control)?.cancel();
  const keyframes = { pointerEvents: ["none", "none"] };
  const animation = control.animate(keyframes, { id: "tap-guard", duration: GUARD_MS });
  guards.set(control, animation);
  animation.onfinish = () => guards.get(control) === animation && guards.delete(control);
}

function covers(control: Element, { x, y }: Point) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

function isOnScreen(control: Element) {
  const { top, bottom } = control.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** A hit test passes through a guarded control, to an element round it. */
function guardedAt(at: Point) {
  const hit = document.elementFromPoint(at.x, at.y);
  return [...guards].find(
    ([control, { playState }]) =>
      playState === "running" && hit?.contains(control) && covers(control, at),
  )?.[0];
}

const controlAt = (at: Point) =>
  guardedAt(at) ?? document.elementFromPoint(at.x, at.y)?.closest(CONTROL) ?? null;

/** Guards any control that has come under the finger. Tapping the same control again is allowed. */
function guardUnderFinger({ control: pressed, spots }: Press) {
  for (const spot of spots) {
    const control = controlAt(spot.at);
    if (control && control !== spot.control && control !== pressed) guard(control);
    spot.control = control;
  }
}

/** Guards every new control when no tap caused it, as a finger may be about to land anywhere. */
function guardAdded(changes: MutationRecord[]) {
  changes
    .flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node instanceof Element))
    .flatMap((added) => [added, ...added.querySelectorAll(CONTROL)])
    .filter((element) => element.matches(CONTROL) && isOnScreen(element))
    .forEach(guard);
}

function onChange(changes: MutationRecord[]) {
  const sincePress = performance.now() - (press?.time ?? -Infinity);
  if (press && sincePress < FINGER_MS) guardUnderFinger(press);
  if (sincePress > RESULT_MS) guardAdded(changes);
}

function ignore(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

function onPointerDown(event: PointerEvent) {
  isPressIgnored = guardedAt(event) !== undefined;
  if (isPressIgnored) {
    ignore(event);
    return;
  }
  const points = SPREAD.map(([dx, dy]) => ({ x: event.x + dx, y: event.y + dy }));
  const spots = points.map((at) => ({ at, control: controlAt(at) }));
  press = { time: performance.now(), control: controlAt(event), spots };
}

function onClick(event: MouseEvent) {
  const isByKeyboard = event.detail === 0;
  if (!isByKeyboard && (isPressIgnored || guardedAt(event))) ignore(event);
  isPressIgnored = false;
}

/** Guards every control of the page from now on. */
export function guardTaps() {
  const watched = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(onChange).observe(document.body, watched);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", () => press && (press.time = performance.now()), true);
  // The finger is scrolling.
  addEventListener("pointercancel", () => (press = null), true);
  addEventListener("click", onClick, true);
}
