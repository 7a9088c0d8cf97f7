import { useMemo, useState } from "preact/hooks";
import { words as analysisWords } from "../analysis/words";
import type { Session } from "../session/useSession";
import { getStored, setStored } from "../stored";
import { Alert } from "../ui/Alert";
import { ChipsField, SelectField } from "../ui/fields";
import { Page } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { nextMistake, recordMistake } from "./mistakes";
import { afterAttempt, dailyPuzzle, loadProgress, nextPuzzle, saveProgress } from "./progress";
import { idOf } from "./puzzle";
import { PuzzleBoard } from "./PuzzleBoard";
import { hasPuzzles, loadSet } from "./sets";
import { words } from "./words";
import "./puzzles.css";

const KINDS = ["rated", "daily", "own"] as const;

export function PuzzlesPage({ session }: { session: Session }) {
  const [game, setGame] = useState([getStored("puzzles.game") ?? ""].find(hasPuzzles) ?? "damas");
  // A new object asks for a new puzzle.
  const [wanted, setWanted] = useState<{ kind: (typeof KINDS)[number] }>({ kind: "rated" });
  const [, redraw] = useState({});
  const { kind } = wanted;
  const { value: loaded, failure } = useLoaded(
    async () => ({ game, set: await loadSet(game) }),
    [game, session.status],
  );
  const set = loaded?.game === game ? loaded.set : null;

  const served = useMemo(() => {
    const progress = loadProgress(game);
    const fromSet =
      set && (kind === "daily" ? dailyPuzzle(set, new Date()) : nextPuzzle(set, progress));
    const puzzle = kind === "own" ? nextMistake() : fromSet;
    return puzzle && { puzzle, hasReturned: progress.failed.some(({ id }) => id === idOf(puzzle)) };
  }, [wanted, game, set === null]);

  const choices = (
    <section class="puzzle-choice" aria-label={words.title}>
      {kind !== "own" && <h2>{words.rating(loadProgress(game).rating)}</h2>}
      {served?.hasReturned && <p class="aside">{words.returned}</p>}
      <ChipsField
        label={words.kind}
        value={kind}
        entries={KINDS.map((it) => [it, words.kinds[it]])}
        onChange={(kind) => setWanted({ kind })}
      />
      {kind !== "own" && (
        <SelectField
          label={analysisWords.game}
          value={game}
          entries={session.games
            .filter(({ name }) => hasPuzzles(name))
            .map(({ name, title }) => [name, title])}
          onChange={(name) => {
            setStored("puzzles.game", name);
            setGame(name);
          }}
        />
      )}
    </section>
  );

  if (!served)
    return (
      <Page title={words.title}>
        {kind === "own" ? <p class="card-panel">{words.noMistakes}</p> : <Alert text={failure} />}
        {choices}
      </Page>
    );
  const { puzzle } = served;

  function record(isSolved: boolean) {
    if (kind === "own") recordMistake(puzzle, isSolved);
    else saveProgress(game, afterAttempt(loadProgress(game), puzzle, isSolved));
    redraw({});
  }
  return (
    <PuzzleBoard
      key={served}
      {...{ session, puzzle }}
      onResult={record}
      onNext={() => setWanted({ kind: kind === "daily" ? "rated" : kind })}
    >
      {choices}
    </PuzzleBoard>
  );
}
