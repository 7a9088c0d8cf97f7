import type { PlayerSummary } from "../../generated/report";
import { words } from "../words";
import { OUTCOMES, type Filter } from "./filter";

interface Props {
  players: PlayerSummary[];
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ players, filter, onChange }: Props) {
  const change = (part: Partial<Filter>) => onChange({ ...filter, ...part });
  const outcomes = { ...words.outcomes, ...(filter.player === null && words.outcomesBySide) };
  return (
    <div class="filters">
      <select
        aria-label={words.player}
        value={filter.player ?? ""}
        onChange={({ currentTarget: { value } }) =>
          change({ player: value ? Number(value) : null })
        }
      >
        <option value="">{words.anyPlayer}</option>
        {players.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={words.result}
        value={filter.outcome}
        onChange={({ currentTarget }) =>
          change({ outcome: currentTarget.value as Filter["outcome"] })
        }
      >
        {OUTCOMES.map((outcome) => (
          <option key={outcome} value={outcome}>
            {outcomes[outcome]}
          </option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={filter.onlyForfeits}
          onChange={({ currentTarget }) => change({ onlyForfeits: currentTarget.checked })}
        />
        {words.onlyForfeits}
      </label>
    </div>
  );
}
