import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MarksContext, NO_MARKS } from "../analysis/marks";
import { seated } from "../analysis/seating";
import { words as analysis } from "../analysis/words";
import type { Exhibit } from "../generated/messages";
import { withoutSeat } from "../moves";
import { frameOf } from "../replay/frames";
import { Transport } from "../replay/Transport";
import { usePlayback } from "../replay/usePlayback";
import { teamOf } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { SelectField } from "../ui/fields";
import { marksOf, slipAfter, slipsIn, type Attempt, type Slip } from "./faults";
import { Retry } from "./Retry";
import { ReviewPanel } from "./ReviewPanel";
import { words } from "./words";

function Shown({ exhibit, children }: { exhibit: Exhibit; children: ComponentChildren }) {
  const { entry, film, notes, accounts, puzzles } = exhibit;
  const plies = film.table.moves.length;
  const { ply, ...playback } = usePlayback(plies, plies);
  const [retry, setRetry] = useState<{ slip: Slip; attempt: Attempt } | null>(null);
  const moves = film.table.moves.map(({ move }) => move);
  const slips = slipsIn(notes, moves);
  const here = slips.find((slip) => slip.ply === ply);
  const puzzle = here && puzzles[slips.indexOf(here)];
  const asked = retry?.attempt === "asked";
  const hint = here && !asked && retry?.attempt !== "other" ? here : null;
  const frame = puzzle
    ? { ...puzzle, legal: asked ? puzzle.legal : [], hint: null }
    : frameOf(film, ply);
  const table = seated(frame, entry.players, null);

  function seek(to: number, slip?: Slip) {
    playback.seek(to);
    setRetry(slip ? { slip, attempt: "asked" } : null);
  }
  const onRetry = (slip: Slip) => seek(slip.ply, slip);
  const play = (move: string) =>
    here &&
    setRetry({
      slip: here,
      attempt: move === withoutSeat(here.better[0] ?? "") ? "good" : "other",
    });

  return (
    <MarksContext.Provider value={hint ? marksOf(hint) : NO_MARKS}>
      <TableLayout
        table={table}
        play={play}
        back={null}
        panel={
          <>
            {children}
            {!retry && (
              <ReviewPanel
                {...{ table, notes, accounts, slips, plies, ply, onRetry }}
                side={1}
                onSeek={seek}
              />
            )}
          </>
        }
      >
        {retry ? (
          <Retry
            {...retry}
            {...{ table, onRetry }}
            next={slipAfter(slips, retry.slip)}
            onEnd={() => seek(ply)}
          />
        ) : (
          <Transport {...playback} ply={ply} />
        )}
      </TableLayout>
    </MarksContext.Provider>
  );
}

/** What `folkplay review --html` writes. There is no engine behind it. */
export function ExhibitPage({ exhibits }: { exhibits: Exhibit[] }) {
  const [index, setIndex] = useState(0);
  const exhibit = exhibits[index];
  const label = ({ entry, film }: Exhibit, index: number) => {
    const table = seated(film.table, entry.players, null);
    return `${index + 1}. ${analysis.versus(teamOf(table, 1), teamOf(table, 2))}`;
  };
  if (!exhibit) return null;
  return (
    <Shown key={index} exhibit={exhibit}>
      {exhibits.length > 1 && (
        <SelectField
          label={words.game}
          value={index}
          entries={exhibits.map((it, index) => [index, label(it, index)])}
          onChange={setIndex}
        />
      )}
    </Shown>
  );
}
