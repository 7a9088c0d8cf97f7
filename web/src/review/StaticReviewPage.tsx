import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ShapesContext, NO_SHAPES } from "../analysis/shapes";
import { withNames } from "../analysis/names";
import { words as analysisWords } from "../analysis/words";
import type { ReviewedGame } from "../generated/messages";
import { withoutSeat } from "../moves";
import { frameOf } from "../replay/frames";
import { PlaybackControls } from "../replay/PlaybackControls";
import { usePlayback } from "../replay/usePlayback";
import { teamOf } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { SelectField } from "../ui/fields";
import { shapesOf, badMoveAfter, badMovesIn, type Attempt, type BadMove } from "./badMoves";
import { Retry } from "./Retry";
import { ReviewPanel } from "./ReviewPanel";
import { words } from "./words";

function GameReview({ exhibit, children }: { exhibit: ReviewedGame; children: ComponentChildren }) {
  const { entry, replay, notes, accounts, puzzles } = exhibit;
  const plies = replay.table.moves.length;
  const { ply, ...playback } = usePlayback(plies, plies);
  const [retry, setRetry] = useState<{ badMove: BadMove; attempt: Attempt } | null>(null);
  const moves = replay.table.moves.map(({ move }) => move);
  const badMoves = badMovesIn(notes, moves);
  const here = badMoves.find((badMove) => badMove.ply === ply);
  const puzzle = here && puzzles[badMoves.indexOf(here)];
  const asked = retry?.attempt === "asked";
  const hint = here && !asked && retry?.attempt !== "other" ? here : null;
  const frame = puzzle
    ? { ...puzzle, legal: asked ? puzzle.legal : [], hint: null }
    : frameOf(replay, ply);
  const table = withNames(frame, entry.players, null);

  function seek(to: number, badMove?: BadMove) {
    playback.seek(to);
    setRetry(badMove ? { badMove, attempt: "asked" } : null);
  }
  const onRetry = (badMove: BadMove) => seek(badMove.ply, badMove);
  const play = (move: string) => {
    const isBest = move === withoutSeat(here?.better[0] ?? "");
    if (here) setRetry({ badMove: here, attempt: isBest ? "good" : "other" });
  };

  return (
    <ShapesContext.Provider value={hint ? shapesOf(hint) : NO_SHAPES}>
      <TableLayout
        table={table}
        play={play}
        back={null}
        panel={
          <>
            {children}
            {!retry && (
              <ReviewPanel
                {...{ table, notes, accounts, badMoves, plies, ply, onRetry }}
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
            next={badMoveAfter(badMoves, retry.badMove)}
            onEnd={() => seek(ply)}
          />
        ) : (
          <PlaybackControls {...playback} ply={ply} />
        )}
      </TableLayout>
    </ShapesContext.Provider>
  );
}

/** What `folkplay review --html` writes. There is no engine behind it. */
export function StaticReviewPage({ exhibits }: { exhibits: ReviewedGame[] }) {
  const [index, setIndex] = useState(0);
  const exhibit = exhibits[index];
  const label = ({ entry, replay }: ReviewedGame, index: number) => {
    const table = withNames(replay.table, entry.players, null);
    return `${index + 1}. ${analysisWords.versus(teamOf(table, 1), teamOf(table, 2))}`;
  };
  if (!exhibit) return null;
  return (
    <GameReview key={index} exhibit={exhibit}>
      {exhibits.length > 1 && (
        <SelectField
          label={words.game}
          value={index}
          entries={exhibits.map((it, index) => [index, label(it, index)])}
          onChange={setIndex}
        />
      )}
    </GameReview>
  );
}
