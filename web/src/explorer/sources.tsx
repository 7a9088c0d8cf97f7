// What the explorer can look through.
import { useEffect, useState } from "preact/hooks";
import { readGames } from "../analysis/files";
import { PvLines } from "../analysis/PvLines";
import type { GameRecord } from "../analysis/tree";
import { words as analysisWords } from "../analysis/words";
import type { PastGame } from "../generated/messages";
import type { Session } from "../session/useSession";
import { namedSpec, parseSpec } from "../spec";
import { Alert } from "../ui/Alert";
import { FileButton } from "../ui/FileButton";
import { RemoveButton } from "../ui/RemoveButton";
import { useChange } from "../ui/useChange";
import { useLoaded } from "../ui/useLoaded";
import { words as common } from "../words";
import { addCollection, loadCollections, loadGame, removeCollection } from "./collections";
import { ExploredGames, type PositionProps, type Source } from "./ExploredGames";
import { indexOf } from "./gameIndex";
import { words } from "./words";

type Props = PositionProps & { session: Session };

/** The latest games only, so that they fit in one query. */
const MAX_OWN_GAMES = 1500;

async function loadSources() {
  const collections = await loadCollections();
  return collections.map((it) => ({ ...it, load: (game: number) => loadGame(it.id, game) }));
}

export function FromFiles({ session, ...props }: Props) {
  const { value: sources, failure, change } = useLoaded(loadSources, []);
  const [status, setStatus] = useState("");

  async function add(file: File) {
    setStatus(analysisWords.reading);
    let faults = "";
    try {
      const read = await readGames(session, namedSpec(props.table), file);
      await addCollection(file.name, read);
      faults = read.faults.map(analysisWords.refused).join(" ");
    } finally {
      setStatus(faults);
    }
  }

  return (
    <>
      {sources && sources.length > 0 && <ExploredGames sources={sources} {...props} />}
      <ol class="lines">
        {sources?.map(({ id, name, ends }) => (
          <li key={id}>
            <div>
              <p class="said">{name}</p>
              <p class="aside">
                {words.games}: {words.count(ends.length)}
              </p>
            </div>
            <RemoveButton
              title={words.removeTitle(name)}
              warning={words.removeWarning}
              onRemove={() => change(removeCollection(id))}
            />
          </li>
        ))}
      </ol>
      <FileButton
        label={words.addFile}
        disabled={session.busy}
        onPick={(file) => change(add(file))}
      />
      <Alert text={failure || status} />
    </>
  );
}

async function indexOwn(session: Session, game: string, past: PastGame[]): Promise<Source[]> {
  const familyOf = (spec: string) => {
    const { name } = parseSpec(spec);
    return session.games.find((it) => it.name === name)?.family ?? name;
  };
  const lines = past.flatMap((it) => {
    const record = it.record as GameRecord | null;
    if (record === null || familyOf(record.game) !== familyOf(game)) return [];
    const players = it.teams.map((team) => common.team(team.map(({ name }) => name)));
    return [`${JSON.stringify({ version: 1, ...record, players })}\n`];
  });
  if (lines.length === 0) return [];
  const read = await readGames(session, game, new Blob(lines));
  return [{ ...indexOf(read), load: (game) => Promise.resolve(read.games[game]) }];
}

export function FromOwnGames({ session, ...props }: Props) {
  const { history, status, send } = session;
  const skip = history ? history.next : 0;
  const isWhole = history !== null && (skip === null || skip >= MAX_OWN_GAMES);
  // From the top, since more games may have been played since the list was last fetched.
  useEffect(() => {
    if (status === "up") send({ type: "history", skip: 0 });
  }, [status]);
  useChange(history, () => {
    if (!isWhole) send({ type: "history", skip: skip ?? 0 });
  });
  const { value: sources, failure } = useLoaded(
    async () => (isWhole ? indexOwn(session, props.table.game, history.games) : null),
    [history, status],
  );
  return sources ? (
    <ExploredGames sources={sources} {...props} />
  ) : (
    <Alert text={failure || analysisWords.reading} />
  );
}

export function FromBook({ table, position, onPlay }: Props) {
  if (position.book.length === 0) return <p class="aside">{words.noBook}</p>;
  return (
    <PvLines
      {...{ table, onPlay }}
      advice={{ lines: position.book, why: null }}
      label={words.sources.book}
    />
  );
}
