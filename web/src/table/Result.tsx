import type { Snapshot, Verdict } from "../generated/messages";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { verdictText } from "./seats";

export function Result({ table, verdict }: { table: Snapshot; verdict: Verdict }) {
  return (
    <div class="result">
      <Icon name={verdict.winner === null ? "equal" : "trophy"} />
      <div>
        <h2>{verdictText(table, verdict)}</h2>
        <p>{words.reasons[verdict.reason]}</p>
      </div>
    </div>
  );
}
