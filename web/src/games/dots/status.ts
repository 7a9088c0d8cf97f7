// The line under the board.
import type { Snapshot } from "../../generated/messages";
import { forecastText, nameOf, turnText } from "../../table/seats";
import { boardOf, leadOf, looseDots, readMove } from "./selectors";
import type { Draft } from "./useMoveInput";
import { words } from "./words";

function endingText(table: Snapshot) {
  const { ending, grounding, count, margin, komi } = boardOf(table);
  if (ending === "grounded" && grounding) {
    return words.grounded(nameOf(table, grounding.seat), looseDots(grounding).length);
  }
  if (ending !== "agreed") return ending === "full" ? words.full : "";
  if (!count) return words.counted;
  // The sums that are shown may differ from the margin by a half.
  const { dots, free } = count;
  const rounding = margin + komi - (dots[0] - dots[1]) - (free[0] - free[1]) / 2;
  return rounding === 0 ? words.counted : words.rounded(nameOf(table, rounding < 0 ? 1 : 2));
}

export function statusText(table: Snapshot, draft: Draft | null) {
  const { grounding } = boardOf(table);
  if (table.result) return endingText(table);
  if (draft?.kind === "ground") {
    return grounding ? words.groundingCost(looseDots(grounding).length, grounding.margin) : "";
  }
  if (draft?.kind === "redrawn") return words.howToRedraw;
  if (draft && draft.chains.length > 0) return words.canCapture;
  if (table.hint) {
    const { point } = readMove(table.hint);
    return point === null ? words.hintGround : words.hint(point);
  }
  if (table.stop !== "made" || table.hinting) return turnText(table);
  return words.offered(turnText(table), forecastText(table, leadOf(table)));
}
