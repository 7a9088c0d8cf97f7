import type { Report } from "../generated/report";
import { Course } from "./charts/Course";
import { Effort } from "./charts/Effort";
import { Lengths } from "./charts/Lengths";
import { Ratings } from "./charts/Ratings";
import { CrossTable } from "./CrossTable";
import { Forfeits } from "./Forfeits";
import { GameList } from "./list/GameList";
import { Masthead } from "./Masthead";
import { ranking } from "./players";
import { Standings } from "./Standings";
import { words } from "./words";
import "./report.css";

export function ReportPage({ report }: { report: Report }) {
  const { summary, course, lengths } = report;
  const players = ranking(summary);
  return (
    <main class="report">
      <Masthead report={report} />
      <Standings players={players} />
      {summary.games > 0 && (
        <>
          {players.length > 2 && <CrossTable players={players} />}
          <Ratings players={players} />
          <Effort
            players={players}
            figure="ms_per_move"
            title={words.time}
            unit={words.milliseconds}
          />
          <Effort
            players={players}
            figure="nodes_per_move"
            title={words.nodes}
            unit={words.nodesAxis}
          />
          {summary.sprt && <Course sprt={summary.sprt} course={course} />}
          <Lengths lengths={lengths} />
          <Forfeits players={players} />
          <GameList report={report} />
        </>
      )}
    </main>
  );
}
