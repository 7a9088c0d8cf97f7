import type { MoveProps } from "../family";
import { lookOf } from "./looks";
import { boardOf, COLOUR_OF_CHOICE, isPoint, pointLabel } from "./points";
import { words } from "./words";

export function Move({ move, table }: MoveProps) {
  const colour = lookOf(table.name).colours[(COLOUR_OF_CHOICE[move] ?? 0) - 1];
  return <>{isPoint(move) ? pointLabel(move, boardOf(table)) : words.choose(colour)}</>;
}
