import type { MoveProps } from "../family";
import { readMove } from "./reading";
import { words } from "./words";

export function Move({ move }: MoveProps) {
  const { head, chains } = readMove(move);
  return <>{words.move(head) + "×".repeat(chains.length)}</>;
}
