import type { MoveProps } from "../family";
import { readMove } from "./selectors";
import { words } from "./words";

export function Move({ move }: MoveProps) {
  const { head, point, chains } = readMove(move);
  return <>{words.move(head) + (chains.length > 0 && point !== null ? "×" : "")}</>;
}
