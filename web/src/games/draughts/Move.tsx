import type { MoveProps } from "../family";
import { boardOf } from "./selectors";
import { moveName } from "./squares";

export function Move({ move, table }: MoveProps) {
  return <>{moveName(move, boardOf(table))}</>;
}
