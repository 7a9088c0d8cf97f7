import type { MoveProps } from "../../family";
import { CardChip } from "../Card";
import { UNSEEN } from "../cards";
import { words as reasons } from "../reasons/words";
import { actionOf, DOWN } from "../selectors";
import { words } from "./words";

export function Move({ move }: Pick<MoveProps, "move">) {
  const action = actionOf(move);
  if (action.startsWith("deal")) return <b>{words.deal}</b>;
  if (action.startsWith("card")) return <>{words.blindCard(Number(action.slice(-1)))}</>;
  return (
    <>
      {reasons.calls[action] ??
        (!action.startsWith(UNSEEN) && <CardChip card={action.slice(0, 2)} />)}
      {action.endsWith(DOWN) && ` ${reasons.down}`}
    </>
  );
}
