import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { Icon } from "../ui/Icon";

interface Props {
  /** A finished game. */
  table: Snapshot;
  title: string;
  reason: string;
}

export function Result({ table, title, reason }: Props) {
  const score = familyOf(table).score?.(table);
  return (
    <div class="result">
      <Icon name={table.result?.winner === null ? "equal" : "trophy"} />
      <div>
        <h2>{title}</h2>
        <p>{reason}</p>
      </div>
      {score && <strong>{score}</strong>}
    </div>
  );
}
