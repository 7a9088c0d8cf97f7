import { useState } from "preact/hooks";
import type { GameCard } from "../generated/messages";
import { words as past } from "../past/words";
import { parseSpec } from "../spec";
import { forget } from "../stored";
import { RemoveButton } from "../ui/RemoveButton";
import { nameAt } from "./seating";
import { loadAll, navigate } from "./storage";
import { lineThrough } from "./tree";
import { words } from "./words";
import { fromStored, linkTo, type Work } from "./work";

function titleOf({ record, names }: Work, games: GameCard[]) {
  const { name } = parseSpec(record.game);
  const nameOf = (seat: number) => nameAt(names, seat);
  const title = games.find((it) => it.name === name)?.title ?? name;
  return names.some(Boolean) ? `${title} · ${words.versus(nameOf(1), nameOf(2))}` : title;
}

/** The analyses that this browser keeps. */
export function Recent({ games }: { games: GameCard[] }) {
  const [kept, setKept] = useState(() => loadAll("work", fromStored));
  function remove(key: string) {
    forget(key);
    setKept(kept.filter((it) => it.key !== key));
  }
  if (kept.length === 0) return null;
  return (
    <section class="card-panel" aria-label={words.recent}>
      <h2>{words.recent}</h2>
      <ol class="lines">
        {kept.map(({ key, time, value: work }) => (
          <li key={key}>
            <div>
              <p>
                <b>{titleOf(work, games)}</b>
              </p>
              <p class="aside">
                {past.when(time / 1000)} · {words.plies(lineThrough(work.root).length - 1)}
              </p>
            </div>
            <button class="button" onClick={() => navigate(linkTo(work), key)}>
              {past.resume}
            </button>
            <RemoveButton
              title={words.removeTitle}
              warning={words.removeWarning}
              onRemove={() => remove(key)}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
