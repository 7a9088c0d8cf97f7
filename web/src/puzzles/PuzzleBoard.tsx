import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { analysisHref } from "../analysis/link";
import { withNames } from "../analysis/names";
import { belowCertainty, MoveLine } from "../analysis/PvLines";
import { ShapesContext } from "../analysis/shapes";
import { words as analysisWords } from "../analysis/words";
import type { AdvisedLine, Snapshot } from "../generated/messages";
import { YOU } from "../i18n/names";
import { words as reviewWords } from "../review/words";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesDialog";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { TableLayout } from "../table/TableLayout";
import { Alert } from "../ui/Alert";
import { Button, LinkButton } from "../ui/Button";
import { BackLink, Page } from "../ui/Page";
import { words as common } from "../words";
import type { Puzzle } from "./puzzle";
import { useSolving } from "./useSolving";
import { words } from "./words";

function Refutation({ table, line }: { table: Snapshot; line: AdvisedLine }) {
  const left = 1 - line.value;
  return (
    <p>
      {words.refutation} <MoveLine table={table} moves={line.moves} />
      <br />
      {words.left(line.proven ? left : belowCertainty(left))}
    </p>
  );
}

function Explanation({ table, puzzle }: { table: Snapshot; puzzle: Puzzle }) {
  const { solution, reason, themes, rating } = puzzle;
  return (
    <>
      <p>
        {words.solution} <MoveLine table={table} moves={solution} />
        {reason && words.chance(reason.value)}
      </p>
      {reason && (
        <p>
          <MoveLine table={table} moves={[reason.second]} /> {words.chance(reason.second_value)}
        </p>
      )}
      {rating !== null && (
        <p class="aside">{[...themes.map(words.theme), words.puzzleRating(rating)].join(" · ")}</p>
      )}
    </>
  );
}

interface Props {
  session: Session;
  puzzle: Puzzle;
  onResult: (isSolved: boolean) => void;
  onNext: () => void;
  /** The choice of puzzles. */
  children: ComponentChildren;
}

export function PuzzleBoard({ session, puzzle, onResult, onNext, children }: Props) {
  const solving = useSolving(session, puzzle, onResult);
  const { shown, phase, refutation, refusal } = solving;
  const solver = useRef<number>(undefined);
  const error = <Alert text={refusal !== null && analysisWords.refused(refusal)} />;
  if (!shown)
    return (
      <Page title={words.title}>
        {error}
        {children}
      </Page>
    );

  const seat = (solver.current ??= shown.table.turn[0] ?? 1);
  const named = withNames(
    shown.table,
    shown.table.seats.map((_, index) => (index + 1 === seat ? YOU : "")),
    seat,
  );
  const table = { ...named, legal: solving.canMove ? named.legal : [] };
  const isOver = phase === "solved" || phase === "shown";
  const { game, position, moves, solution, reason } = puzzle;
  const analysis = analysisHref({
    game,
    position,
    moves: [...moves, ...solution],
    ply: moves.length,
    seat,
  });

  return (
    <ShapesContext.Provider value={{ lines: refutation ? [refutation] : [] }}>
      <TableLayout
        table={table}
        play={solving.play}
        back={<BackLink href={hrefs.home} label={common.allGames} />}
        tools={<RulesButton game={table} options={parseSpec(table.game).options} />}
        panel={children}
      >
        <div class={`puzzle ${phase}`}>
          <div role="status">
            <p>
              <b>{words.phases[phase]}</b>
            </p>
            {refutation && !reason && <Refutation table={table} line={refutation} />}
            {(isOver || (phase === "wrong" && reason)) && <Explanation {...{ table, puzzle }} />}
          </div>
          <div class="buttons">
            {phase === "wrong" && (
              <Button variant="primary" label={reviewWords.retry} onClick={solving.takeBack} />
            )}
            {!isOver && <Button label={words.show} onClick={solving.show} />}
            {solving.isRecorded && (
              <Button
                variant={isOver ? "primary" : undefined}
                label={words.next}
                onClick={onNext}
              />
            )}
            {isOver && <LinkButton icon="chart" label={analysisWords.analyse} href={analysis} />}
          </div>
        </div>
        {error}
      </TableLayout>
    </ShapesContext.Provider>
  );
}
