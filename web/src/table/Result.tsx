import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { Icon } from "../ui/Icon";
import { reasonText, verdictText } from "./seats";

interface Props {
  table: Snapshot;
  /** In place of the usual words. */
  title?: string;
  reason?: string;
}

export function Result({ table, title, reason }: Props) {
  const { result } = table;
  if (!result) return null;
  const score = familyOf(table).score?.(table);
  return (
    <div class="result">
      <Icon name={result.winner === null ? "equal" : "trophy"} />
      <div>
        <h2>{title ?? verdictText(table, result)}</h2>
        <p>{reason ?? reasonText(table, result)}</p>
      </div>
      {score && <strong>{score}</strong>}
    </div>
  );
}
