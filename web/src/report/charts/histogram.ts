import { niceStep } from "../../charts/scale";
import { range } from "../../range";

const MAX_BINS = 30;

/** Gathers counts of whole numbers into bins of one round width. `to` is inside its bin. */
export function histogram(counts: [number, number][]) {
  if (counts.length === 0) return [];
  const values = counts.map(([value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const width = niceStep(Math.max((high - low) / MAX_BINS, 1));
  const first = Math.floor(low / width);
  return range(Math.floor(high / width) - first + 1).map((index) => {
    const from = (first + index) * width;
    const to = from + width - 1;
    const inside = counts.filter(([value]) => from <= value && value <= to);
    return { from, to, count: inside.reduce((sum, [, count]) => sum + count, 0) };
  });
}
