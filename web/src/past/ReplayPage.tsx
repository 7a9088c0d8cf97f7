import type { GameReplay } from "../generated/messages";
import { StandInMove } from "../online/Notices";
import { frameOf } from "../replay/frames";
import { PlaybackControls } from "../replay/PlaybackControls";
import { usePlayback } from "../replay/usePlayback";
import { ReviewLink } from "../review/ReviewLink";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Result } from "../table/Result";
import { TableLayout } from "../table/TableLayout";
import { BackLink, Page } from "../ui/Page";
import { words } from "../words";

function ReplayViewer({ replay }: { replay: GameReplay }) {
  const { table } = replay;
  const playback = usePlayback(table.moves.length, table.moves[0]?.seat === null ? 1 : 0);
  const frame = frameOf(replay, playback.ply);
  return (
    <TableLayout
      table={frame}
      play={() => undefined}
      back={<BackLink href={hrefs.games} label={words.pastGames} />}
    >
      <PlaybackControls {...playback} />
      <StandInMove table={frame} />
      {table.result && (
        <div class="controls afterwards">
          <ReviewLink table={table} />
        </div>
      )}
      <Result table={table} />
    </TableLayout>
  );
}

export function ReplayPage({ session: { replay, error } }: { session: Session }) {
  if (replay) return <ReplayViewer replay={replay.replay} />;
  return error === null ? null : <Page title={words.pastGames}>{null}</Page>;
}
