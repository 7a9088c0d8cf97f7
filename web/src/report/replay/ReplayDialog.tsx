import type { Replay, Report } from "../../generated/report";
import { PlaybackControls } from "../../replay/PlaybackControls";
import { usePlayback } from "../../replay/usePlayback";
import { Result } from "../../table/Result";
import { TableLayout } from "../../table/TableLayout";
import { IconButton } from "../../ui/IconButton";
import { useModal } from "../../ui/useModal";
import { words as common } from "../../words";
import { forfeitText, nameOfSide } from "../players";
import { words } from "../words";
import { firstChoice, snapshotAt } from "./snapshots";
import "./replay.css";

interface Props {
  report: Report;
  replay: Replay;
  onClose: () => void;
}

/** One game on its board, over the whole report. */
export function ReplayDialog({ report, replay, onClose }: Props) {
  const { summary } = report;
  const { number, winner, steps, opening } = replay;
  const dialog = useModal();
  const playback = usePlayback(steps.length, firstChoice(replay));
  const title = words.game(number);
  return (
    <dialog ref={dialog} class="replay" aria-label={title} onClose={onClose}>
      <TableLayout
        table={{ ...snapshotAt(report, replay, playback.ply), title }}
        play={() => undefined}
        back={
          <IconButton icon="back" label={words.backToReport} variant="bare" onClick={onClose} />
        }
      >
        <PlaybackControls {...playback} />
        <Result
          table={snapshotAt(report, replay, steps.length)}
          title={
            winner === null ? common.draw : common.wins(nameOfSide(summary, replay, winner), 1)
          }
          reason={forfeitText(summary, replay) ?? words.lengthOf(steps.length, opening)}
        />
      </TableLayout>
    </dialog>
  );
}
