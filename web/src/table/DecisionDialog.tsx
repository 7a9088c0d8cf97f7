import { familyOf } from "../games/registry";
import type { MoveExplanation, Snapshot } from "../generated/messages";
import { Dialog } from "../ui/Dialog";
import { words } from "../words";
import { nameOf } from "./seats";

interface Props {
  table: Snapshot;
  decision: MoveExplanation;
  onClose: () => void;
}

export function DecisionDialog({ table, decision, onClose }: Props) {
  const { Reasons } = familyOf(table);
  const seat = table.moves[decision.ply]?.seat;
  if (!Reasons || !seat) return null;
  return (
    <Dialog title={words.decisionOf(nameOf(table, seat))} onClose={onClose}>
      <Reasons why={decision.why} />
    </Dialog>
  );
}
