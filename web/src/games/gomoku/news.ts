// Screen reader announcements and sounds for five in a row.
import type { Teller } from "../../announce/news";
import { words as spoken } from "../../announce/words";
import type { Snapshot } from "../../generated/messages";
import { nameOf } from "../../table/seats";
import { lookOf } from "./looks";
import { pointLabel } from "./points";
import { boardOf, colourName, isPoint } from "./reading";
import { words } from "./words";

export const gomokuNews: Teller = (table, ply) => {
  const { seat, move } = table.moves[ply] ?? {};
  if (!seat || !move) return [];
  const [name, colour] = [nameOf(table, seat), colourName(table, move)];
  if (!isPoint(move)) return [{ text: words.chose(name, colour) }];
  const text = spoken.placed(name, colour ?? "", pointLabel(move, boardOf(table)));
  return [{ text, sound: lookOf(table.name).name === "paper" ? "pen" : "stone" }];
};

/** A point, and what is on it. */
export function pointText(table: Snapshot, point: string) {
  const [label, colour] = [pointLabel(point, boardOf(table)), colourName(table, point)];
  return colour ? spoken.stone(label, colour) : spoken.empty(label);
}
