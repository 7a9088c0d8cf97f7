import type { Report } from "../generated/report";
import { LlrChart } from "./charts/LlrChart";
import { MoveCostChart } from "./charts/MoveCostChart";
import { LengthHistogram } from "./charts/LengthHistogram";
import { RatingChart } from "./charts/RatingChart";
import { CrossTable } from "./CrossTable";
import { Forfeits } from "./Forfeits";
import { GameList } from "./list/GameList";
import { ReportHeader } from "./ReportHeader";
import { ranking } from "./players";
import { Standings } from "./Standings";
import { words } from "./words";
import "./report.css";

export function ReportPage({ report }: { report: Report }) {
  const { summary, course, lengths } = report;
  const players = ranking(summary);
  return (
    <main class="report">
      <ReportHeader report={report} />
      <Standings players={players} />
      {summary.games > 0 && (
        <>
          {players.length > 2 && <CrossTable players={players} />}
          <RatingChart players={players} />
          <MoveCostChart players={players} figure="ms_per_move" />
          <MoveCostChart players={players} figure="nodes_per_move" />
          {summary.sprt && <LlrChart sprt={summary.sprt} course={course} />}
          <LengthHistogram lengths={lengths} />
          <Forfeits players={players} />
          <GameList
            report={report}
            title={words.games}
            note={words.replayNote(report.replays.length, summary.games)}
          />
        </>
      )}
    </main>
  );
}
