import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameRow } from "../analysis/ImportedList";
import { openGame } from "../analysis/open";
import { words as analysisWords } from "../analysis/words";
import { familyOf } from "../games/registry";
import type { Answer, ImportedGame, Snapshot } from "../generated/messages";
import { Button } from "../ui/Button";
import { useLoaded } from "../ui/useLoaded";
import { explore, type GameIndex, type Tally } from "./gameIndex";
import { words } from "./words";

export interface Source extends GameIndex {
  load: (game: number) => Promise<ImportedGame | undefined>;
}

export interface PositionProps {
  table: Snapshot;
  position: Extract<Answer, { type: "keys" }>;
  onPlay: (move: string) => void;
}

const FIRST_LISTED = 5;

function Results({ wins, draws, losses }: Tally) {
  return (
    <div class="results">
      {Object.entries({ wins, draws, losses }).map(([result, count]) => (
        <span key={result} class={result} style={{ flexGrow: count }}>
          {words.count(count)}{" "}
        </span>
      ))}
    </div>
  );
}

/** The moves that these games made in a position, and then the games. */
export function ExploredGames({
  sources,
  table,
  position,
  onPlay,
}: PositionProps & { sources: Source[] }) {
  const { Move } = familyOf(table);
  const { visits, tallies } = useMemo(() => explore(sources, position.key), [sources, position]);
  const [limit, setLimit] = useState(FIRST_LISTED);
  useLayoutEffect(() => setLimit(FIRST_LISTED), [visits]);
  const { value: listed } = useLoaded(
    () =>
      Promise.all(
        visits.slice(0, limit).map(async (it) => ({ ...it, entry: await it.index.load(it.game) })),
      ),
    [visits, limit],
  );
  // Of moves that are symmetrical, one stands for all.
  const moves = new Map(position.moves.map(([move, key]) => [key, move]));
  const rows = [...tallies].flatMap(([key, tally]) => {
    const move = moves.get(key);
    return move === undefined ? [] : [{ move, ...tally }];
  });

  return (
    <>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{words.move}</th>
              <th>{words.games}</th>
              <th>{words.results}</th>
            </tr>
          </thead>
          <tbody>
            {rows
              .sort((a, b) => b.games - a.games || b.wins - a.wins)
              .map(({ move, ...tally }) => (
                <tr key={move}>
                  <td>
                    <button class="button bare" onClick={() => onPlay(move)}>
                      <Move move={move} table={table} />
                    </button>
                  </td>
                  <td>{words.count(tally.games)}</td>
                  <td>
                    <Results {...tally} />
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      )}
      <p class="aside">{words.reached(visits.length)}</p>
      <ol class="lines">
        {listed?.map(
          ({ entry, game, ply }, index) =>
            entry && (
              <GameRow
                key={index}
                entry={entry}
                number={game + 1}
                onOpen={() => openGame(entry, ply)}
              />
            ),
        )}
      </ol>
      {visits.length > limit && (
        <Button label={analysisWords.more} onClick={() => setLimit(2 * limit)} />
      )}
    </>
  );
}
