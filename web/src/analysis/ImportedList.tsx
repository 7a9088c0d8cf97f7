import { useEffect, useRef, useState } from "preact/hooks";
import type { ImportedGame } from "../generated/messages";
import { importStudy } from "../studies/files";
import { words as studyWords } from "../studies/words";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { words as common } from "../words";
import { reasonOf, type ImportedGames } from "./files";
import { openGame } from "./open";
import type { GameRecord } from "./tree";
import { words } from "./words";

const PAGE_SIZE = 50;

/** Case and accents do not matter. */
const normalize = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function GameRow({
  entry,
  number,
  onOpen,
}: {
  entry: ImportedGame;
  number: number;
  onOpen: () => void;
}) {
  const { title, players, event, date, result, record } = entry;
  const name = (side: number) => [players[side - 1]].find(Boolean) ?? common.player(side);
  const outcome = result && (result.winner === null ? common.draw : words.won(name(result.winner)));
  const length = words.plies((record as GameRecord).moves.length);
  return (
    <li>
      <div>
        <p>
          {number}. <b>{words.versus(name(1), name(2))}</b>
        </p>
        <p class="aside">{[title, event, date, length, outcome].filter(Boolean).join(" · ")}</p>
      </div>
      <Button label={words.open} aria-label={words.openGame(number)} onClick={onOpen} />
    </li>
  );
}

export function ImportedList({ imported }: { imported: ImportedGames }) {
  const [failure, setFailure] = useState<string | false>(false);
  const [player, setPlayer] = useState("");
  const [event, setEvent] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView();
  }, [imported]);
  const fits = (entry: ImportedGame) =>
    normalize(entry.players.join("\n")).includes(normalize(player)) &&
    normalize(entry.event).includes(normalize(event));
  const found = imported.games
    .map((entry, index) => ({ entry, number: index + 1 }))
    .filter((it) => fits(it.entry));

  return (
    <section class="card-panel" ref={section}>
      <h2>{words.found(found.length, imported.games.length)}</h2>
      {imported.faults.map((fault, index) => (
        <p key={index} class="aside said">
          {words.refused(fault)}
        </p>
      ))}
      <div class="filters">
        <TextField label={words.player} value={player} onChange={setPlayer} />
        <TextField label={words.event} value={event} onChange={setEvent} />
      </div>
      <Button
        label={studyWords.keepGames}
        disabled={found.length === 0}
        onClick={() =>
          void importStudy(found.map(({ entry }) => entry)).catch((error: unknown) =>
            setFailure(reasonOf(error)),
          )
        }
      />
      <Alert text={failure} />
      <ol class="lines">
        {found.slice(0, limit).map((it) => (
          <GameRow key={it.number} {...it} onOpen={() => openGame(it.entry)} />
        ))}
      </ol>
      {found.length > limit && (
        <Button label={words.more} onClick={() => setLimit(limit + PAGE_SIZE)} />
      )}
    </section>
  );
}
