import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Entry } from "../generated/messages";
import { TextField } from "../ui/fields";
import { words as common } from "../words";
import type { GameRecord } from "./tree";
import { words } from "./words";

/** The games of a file. */
export type Shelf = Extract<Answer, { type: "games" }>;

const A_PAGE = 50;

/** Case and accents do not matter. */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function Line({ entry, number, onOpen }: { entry: Entry; number: number; onOpen: () => void }) {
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
      <button class="button" aria-label={words.openGame(number)} onClick={onOpen}>
        {words.open}
      </button>
    </li>
  );
}

export function FileList({ shelf, onOpen }: { shelf: Shelf; onOpen: (entry: Entry) => void }) {
  const [player, setPlayer] = useState("");
  const [event, setEvent] = useState("");
  const [most, setMost] = useState(A_PAGE);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView();
  }, [shelf]);
  const fits = (entry: Entry) =>
    plain(entry.players.join("\n")).includes(plain(player)) &&
    plain(entry.event).includes(plain(event));
  const found = shelf.games
    .map((entry, index) => ({ entry, number: index + 1 }))
    .filter((it) => fits(it.entry));

  return (
    <section class="card-panel" ref={section}>
      <h2>{words.found(found.length, shelf.games.length)}</h2>
      {shelf.faults.map((fault, index) => (
        <p key={index} class="aside said">
          {words.refused(fault)}
        </p>
      ))}
      <div class="filters">
        <TextField label={words.player} value={player} onChange={setPlayer} />
        <TextField label={words.event} value={event} onChange={setEvent} />
      </div>
      <ol class="lines">
        {found.slice(0, most).map((it) => (
          <Line key={it.number} {...it} onOpen={() => onOpen(it.entry)} />
        ))}
      </ol>
      {found.length > most && (
        <button class="button" onClick={() => setMost(most + A_PAGE)}>
          {words.more}
        </button>
      )}
    </section>
  );
}
