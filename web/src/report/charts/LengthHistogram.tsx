import { xPercent, niceScale, yPercent } from "../../charts/scale";
import type { Report } from "../../generated/report";
import { Panel } from "../Panel";
import { words } from "../words";
import { histogram } from "./histogram";
import { Plot } from "./layouts";

export function LengthHistogram({ lengths }: { lengths: Report["lengths"] }) {
  const bins = histogram(lengths);
  if (bins.length === 0) return null;
  const x = niceScale([0, ...bins.map(({ to }) => to + 1)], 1);
  const y = niceScale([0, ...bins.map(({ count }) => count)], 1);
  return (
    <Panel title={words.lengths}>
      <Plot x={x} y={y} xLabel={words.plies} yLabel={words.games}>
        {bins.map(({ from, to, count }) => (
          <rect
            key={from}
            class="bar"
            x={xPercent(x, from)}
            y={yPercent(y, count)}
            width={`${x.at(to + 1) - x.at(from)}%`}
            height={`${y.at(count)}%`}
          >
            <title>{words.bin(from, to, count)}</title>
          </rect>
        ))}
      </Plot>
    </Panel>
  );
}
