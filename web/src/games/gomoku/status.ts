// The line under the board.
import type { Snapshot } from "../../generated/messages";
import { turnText } from "../../table/seats";
import { skinOf } from "./skins";
import { choiceText } from "./moveText";
import { pointLabel } from "./points";
import { boardOf, failedRunOf, isChoosing, isPoint } from "./selectors";
import { words } from "./words";

export function statusText(table: Snapshot, aimed: string | null) {
  const [board, { hint }] = [boardOf(table), table];
  if (aimed && board.forbidden.includes(aimed)) return words.forbidden(pointLabel(aimed, board));
  if (hint && isPoint(hint)) return words.hint(pointLabel(hint, board));
  if (hint) return words.hint(choiceText(table, hint));
  if (table.legal.length > 0 && board.duty && !table.hinting) {
    return `${turnText(table)}: ${words.duty(board.duty, board.to_offer)}`;
  }
  if (table.legal.length > 0 && board.black === null && !table.hinting) {
    const [, white] = skinOf(table.name).colours;
    return `${turnText(table)}: ${isChoosing(table) ? words.pick(white) : words.lay(board.to_lay)}`;
  }
  if (table.moves.at(-1)?.move === "pass" && !table.result) {
    return `${words.passed} ${turnText(table)}`;
  }
  const failed = failedRunOf(table);
  return failed ? `${words.failed(failed.why)} ${turnText(table)}` : turnText(table);
}
