// Scales for every chart. Charts are laid out in percentages, so they fit any width and their text
// keeps its size.

import { range } from "../range";

const MAX_STEPS = 5;

export interface Scale {
  ticks: number[];
  /** How far along the axis a value lies, from 0 to 100. */
  at: (value: number) => number;
}

export const linearScale = (start: number, end: number, ticks: number[] = []): Scale => ({
  ticks,
  at: (value) => (100 * (value - start)) / (end - start),
});

/** The least of 1, 2 and 5 times a power of ten that is no less than `rough`. */
export function niceStep(rough: number) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** Covers all the values, and ends on round numbers. Counts pass a `leastStep` of 1. */
export function niceScale(values: number[], leastStep = 0): Scale {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const step = niceStep(Math.max((high - low) / MAX_STEPS, leastStep) || 1);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  const ticks = range(steps + 1).map((index) => (first + index) * step);
  return linearScale(first * step, (first + steps) * step, ticks);
}

export const xPercent = (scale: Scale, value: number) => `${scale.at(value)}%`;

export const yPercent = (scale: Scale, value: number) => `${100 - scale.at(value)}%`;
