import type { Point } from "./camera";

/** How far a press may wander, in pixels, and still be a tap. */
const TAP_SLOP = 8;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export interface Drag {
  from: Point;
  to: Point;
  factor: number;
}

/** Tells taps, drags and pinches apart, given each pointer's presses, moves and releases. */
export class Gestures {
  private pointers = new Map<number, Point>();
  private tapping = false;

  press(id: number, at: Point) {
    this.pointers.set(id, at);
    this.tapping = this.pointers.size === 1;
  }

  move(id: number, to: Point): Drag | null {
    const from = this.pointers.get(id);
    if (!from || (this.tapping && distance(from, to) < TAP_SLOP)) return null;
    this.tapping = false;
    this.pointers.set(id, to);
    const other = [...this.pointers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) return { from, to, factor: 1 };
    const factor = distance(to, other) / Math.max(1, distance(from, other));
    return { from: midpoint(from, other), to: midpoint(to, other), factor };
  }

  /** Where the pointer tapped, if it did. */
  release(id: number): Point | null {
    const at = this.pointers.get(id);
    this.pointers.delete(id);
    return at && this.tapping ? at : null;
  }
}
