// The moves that put no stone down, in words.
import type { Snapshot } from "../../generated/messages";
import { pointLabel } from "./points";
import { boardOf, colourName, offeredPoint, offersNamed } from "./selectors";
import { words } from "./words";

function otherText(table: Snapshot, move: string) {
  const [count, point] = [offersNamed(move), offeredPoint(move)];
  if (count !== null) return words.offers(count);
  if (point !== null) return words.offer(pointLabel(point, boardOf(table)));
  return move === "pass" ? words.pass : null;
}

/** As something to do. */
export const choiceText = (table: Snapshot, move: string) =>
  otherText(table, move) ?? words.choose(colourName(table, move));

/** As something that was done. */
export function choiceMadeText(table: Snapshot, name: string, move: string) {
  const other = otherText(table, move);
  return other === null ? words.chose(name, colourName(table, move)) : words.did(name, other);
}
