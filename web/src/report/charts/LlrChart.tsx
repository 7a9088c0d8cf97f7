import { Curve } from "../../charts/marks";
import { xPercent, niceScale, yPercent } from "../../charts/scale";
import type { Report, SprtSummary } from "../../generated/report";
import { Panel } from "../Panel";
import { words } from "../words";
import { Plot } from "./layouts";

/** The SPRT's log-likelihood ratio after each pair of games, between its two bounds. */
export function LlrChart({ sprt, course }: { sprt: SprtSummary; course: Report["course"] }) {
  const { threshold } = sprt;
  const path: Report["course"] = [[0, 0], ...course];
  const pairCounts = path.map(([pairs]) => pairs);
  const x = niceScale(pairCounts, 1);
  const y = niceScale([-threshold, threshold, ...path.map(([, llr]) => llr)]);
  const [pairs, llr] = course.at(-1) ?? [0, 0];
  const bound = (hypothesis: string, value: number) => (
    <svg class={`bound ${hypothesis}`} y={yPercent(y, value)}>
      <line x2="100%" />
      <text x={4} y={value > 0 ? -5 : 14}>
        {words.accept(hypothesis, value)}
      </text>
    </svg>
  );
  return (
    <Panel title={words.sprt} note={words.sprtNote(sprt)}>
      <Plot x={x} y={y} xLabel={words.pairsPlayed} yLabel={words.llr}>
        {bound("H1", threshold)}
        {bound("H0", -threshold)}
        <Curve x={x} y={y} points={path} />
        <circle class="dot" cx={xPercent(x, pairs)} cy={yPercent(y, llr)} r={4} />
      </Plot>
    </Panel>
  );
}
