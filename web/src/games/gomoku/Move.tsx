import type { MoveProps } from "../family";
import { pointLabel } from "./points";
import { boardOf, colourName, isPoint } from "./selectors";
import { words } from "./words";

export function Move({ move, table }: MoveProps) {
  if (isPoint(move)) return <>{pointLabel(move, boardOf(table))}</>;
  return <>{words.choose(colourName(table, move))}</>;
}
