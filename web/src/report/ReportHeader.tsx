import type { Report } from "../generated/report";
import { percent, signed, integer } from "./format";
import { headline } from "./headline";
import { Masthead } from "./Masthead";
import { words } from "./words";

export function ReportHeader({ report }: { report: Report }) {
  const { games, repeats, repetitive, players, los, normalized_elo, pairs } = report.summary;
  const facts = [
    [words.games, integer(games)],
    [words.los, los !== null && percent(los)],
    [words.normalizedElo, normalized_elo !== null && signed(normalized_elo)],
    [words.pairs, pairs?.some(Boolean) && pairs.map(integer).join(" · ")],
  ].filter(([, figure]) => figure);
  return (
    <Masthead title={words.title(report.title)} report={report}>
      <h2>{headline(report.summary)}</h2>
      <dl>
        {facts.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {facts.length > 1 && players[0] && <small>{words.seenBy(players[0].name)}</small>}
      {repeats > 0 && <small>{words.repeats(repeats, repetitive)}</small>}
    </Masthead>
  );
}
