import type { Capacity } from "../generated/messages";
import { range } from "../range";
import { SelectField, SwitchField } from "../ui/fields";
import type { Engine } from "./useEngine";
import { words } from "./words";

const MOST_LISTED_LINES = 20;
/** No position has more moves. */
const ALL_LINES = 10_000;
const HASH_SIZES = range(13).map((power) => 16 << power);

const upTo = (most: number) => range(most).map((it) => [it + 1, String(it + 1)] as const);

export function EngineFields({ engine, capacity }: { engine: Engine; capacity: Capacity }) {
  const { settings, change } = engine;
  const sizes = HASH_SIZES.filter((size) => size <= capacity.hash_mb);
  return (
    <div class="sheet">
      <SwitchField
        label={words.endless}
        value={settings.isEndless}
        onChange={(isEndless) => change({ isEndless })}
      />
      <SelectField
        label={words.lines}
        value={settings.lines}
        entries={[...upTo(MOST_LISTED_LINES), [ALL_LINES, words.allLines]]}
        onChange={(lines) => change({ lines })}
      />
      {capacity.threads > 1 && (
        <SelectField
          label={words.threads}
          value={Math.min(settings.threads, capacity.threads)}
          entries={upTo(capacity.threads)}
          onChange={(threads) => change({ threads })}
        />
      )}
      <SelectField
        label={words.hash}
        value={sizes.findLast((size) => size <= settings.hash_mb) ?? 0}
        entries={sizes.map((size) => [size, words.megabytes(size)])}
        onChange={(hash_mb) => change({ hash_mb })}
      />
    </div>
  );
}
