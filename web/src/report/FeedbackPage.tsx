import type { Feedback, Report } from "../generated/report";
import { decimal, integer } from "./format";
import { GameList } from "./list/GameList";
import { Panel } from "./Panel";
import { Masthead } from "./Masthead";
import { words } from "./words";
import "./report.css";

function Facts({ title, note, rows }: { title: string; note?: string; rows: string[][] }) {
  return (
    <Panel title={title} note={note}>
      <dl class="facts">
        {rows.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

/** What a student is told. The report's first player is the bot, and its replays are the losses. */
export function FeedbackPage({ report, feedback }: { report: Report; feedback: Feedback }) {
  const { name, marks, total, notes, cpu_ms_per_move, threads, memory_mb } = feedback;
  const { players, games } = report.summary;
  const most = marks.reduce((sum, [, , it]) => sum + it, 0);
  const scores = players.flatMap((opponent, index) => {
    const score = players[0]?.against[index];
    return score?.games ? [[opponent.name, words.outOf(score.points, score.games)]] : [];
  });
  const usage = [
    [words.cpuTime, cpu_ms_per_move !== null && `${decimal(cpu_ms_per_move)} ms`],
    [words.threads, threads !== null && integer(threads)],
    [words.peakMemory, memory_mb !== null && `${integer(memory_mb)} MB`],
  ].filter((row): row is string[] => row[1] !== false);
  return (
    <main class="report">
      <Masthead title={words.feedbackTitle(report.title)} report={report}>
        <h2>{words.total(name, total, most)}</h2>
      </Masthead>
      <Facts
        title={words.marks}
        rows={marks.map(([part, mark, of]) => [words.parts[part], words.mark(mark, of)])}
      />
      {games > 0 && <Facts title={words.opponents} note={words.opponentsNote} rows={scores} />}
      {usage.length > 0 && <Facts title={words.usage} rows={usage} />}
      {notes.length > 0 && (
        <Panel title={words.notes} wide>
          <ul class="forfeits">
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        </Panel>
      )}
      {report.replays.length > 0 && (
        <GameList report={report} title={words.lostGames} note={words.chooseGame} />
      )}
    </main>
  );
}
