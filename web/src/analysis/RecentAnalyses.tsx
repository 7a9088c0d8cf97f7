import { useState } from "preact/hooks";
import type { CatalogGame } from "../generated/messages";
import { words as pastWords } from "../past/words";
import { parseSpec } from "../spec";
import { removeStored } from "../stored";
import { Button } from "../ui/Button";
import { RemoveButton } from "../ui/RemoveButton";
import { nameAt } from "./names";
import { loadAll, navigate } from "./storage";
import { lineThrough } from "./tree";
import { words } from "./words";
import { fromStored, toHref, type AnalysisState } from "./state";

function titleOf({ record, names }: AnalysisState, games: CatalogGame[]) {
  const { name } = parseSpec(record.game);
  const nameOf = (seat: number) => nameAt(names, seat);
  const title = games.find((it) => it.name === name)?.title ?? name;
  return names.some(Boolean) ? `${title} · ${words.versus(nameOf(1), nameOf(2))}` : title;
}

/** The analyses that this browser keeps. */
export function RecentAnalyses({ games }: { games: CatalogGame[] }) {
  const [kept, setKept] = useState(() => loadAll("work", fromStored));
  function remove(key: string) {
    removeStored(key);
    setKept(kept.filter((it) => it.key !== key));
  }
  if (kept.length === 0) return null;
  return (
    <section class="card-panel" aria-label={words.recent}>
      <h2>{words.recent}</h2>
      <ol class="lines">
        {kept.map(({ key, time, value: state }) => (
          <li key={key}>
            <div>
              <p>
                <b>{titleOf(state, games)}</b>
              </p>
              <p class="aside">
                {pastWords.when(time / 1000)} · {words.plies(lineThrough(state.root).length - 1)}
              </p>
            </div>
            <Button label={pastWords.resume} onClick={() => navigate(toHref(state), key)} />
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
