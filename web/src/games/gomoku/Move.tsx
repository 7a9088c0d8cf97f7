import type { MoveProps } from "../family";
import { choiceText } from "./moveText";
import { pointLabel } from "./points";
import { boardOf, isPoint } from "./selectors";

export function Move({ move, table }: MoveProps) {
  if (isPoint(move)) return <>{pointLabel(move, boardOf(table))}</>;
  return <>{choiceText(table, move)}</>;
}
