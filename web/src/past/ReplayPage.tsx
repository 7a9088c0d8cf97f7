import type { Film, Snapshot } from "../generated/messages";
import { boardAfter } from "../replay/changes";
import { Transport } from "../replay/Transport";
import { usePlayback } from "../replay/usePlayback";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Result } from "../table/Result";
import { verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { BackLink, Page } from "../ui/Page";
import { words } from "../words";

function frameOf({ table, start, changes }: Film, ply: number): Snapshot {
  const board = boardAfter(start, changes.slice(0, ply));
  // Seated as people are, so that the board says "to play" and not "is thinking".
  const seats = table.seats.map((seat) => ({ ...seat, player: null }));
  const next = table.moves[ply];
  if (!next) return { ...table, seats, board };
  const turn = next.seat === null ? [] : [next.seat];
  return { ...table, seats, board, turn, moves: table.moves.slice(0, ply), result: null };
}

function Projector({ film }: { film: Film }) {
  const { table } = film;
  const playback = usePlayback(table.moves.length, table.moves[0]?.seat === null ? 1 : 0);
  return (
    <TableLayout
      table={frameOf(film, playback.ply)}
      play={() => undefined}
      back={<BackLink href={hrefs.games} label={words.pastGames} />}
    >
      <Transport {...playback} />
      {table.result && (
        <Result
          table={table}
          title={verdictText(table, table.result)}
          reason={words.reasons[table.result.reason]}
        />
      )}
    </TableLayout>
  );
}

export function ReplayPage({ session: { replay, error } }: { session: Session }) {
  if (replay) return <Projector film={replay.film} />;
  return error === null ? null : <Page title={words.pastGames}>{null}</Page>;
}
