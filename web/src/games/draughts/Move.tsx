import type { MoveProps } from "../family";
import { boardOf } from "./reading";
import { moveName } from "./squares";

export function Move({ move, table }: MoveProps) {
  return <>{moveName(move, boardOf(table))}</>;
}
