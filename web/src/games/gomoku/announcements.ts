// Screen reader announcements and sounds for five in a row.
import type { Announcer } from "../../announce/announcements";
import { words as spoken } from "../../announce/words";
import type { Snapshot } from "../../generated/messages";
import { nameOf } from "../../table/seats";
import { skinOf } from "./skins";
import { choiceMadeText } from "./moveText";
import { pointLabel } from "./points";
import { boardOf, colourName, isPoint } from "./selectors";

export const announceGomoku: Announcer = (table, ply) => {
  const { seat, move } = table.moves[ply] ?? {};
  if (!seat || !move) return [];
  const [name, colour] = [nameOf(table, seat), colourName(table, move)];
  if (!isPoint(move)) return [{ text: choiceMadeText(table, name, move) }];
  const text = spoken.placed(name, colour ?? "", pointLabel(move, boardOf(table)));
  return [{ text, sound: skinOf(table.name).name === "paper" ? "pen" : "stone" }];
};

/** A point, and what is on it. */
export function pointText(table: Snapshot, point: string) {
  const [label, colour] = [pointLabel(point, boardOf(table)), colourName(table, point)];
  return colour ? spoken.stone(label, colour) : spoken.empty(label);
}
