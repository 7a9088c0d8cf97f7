// The line on the felt that says what is going on.
import type { Snapshot } from "../../generated/messages";
import { teamOf, turnText } from "../../table/seats";
import { cardName } from "./cards";
import { eventText } from "./narration";
import { boardOf, DOWN, isCall } from "./selectors";
import { words } from "./words";

function adviceText(table: Snapshot, move: string) {
  const { next_stake, asked, blind } = boardOf(table);
  if (isCall(move, "raise")) return words.shout(next_stake ?? 0);
  if (isCall(move, "accept")) return words.accept(asked);
  if (isCall(move, "fold")) return words.fold;
  if (blind) return words.anyCard;
  return move.endsWith(DOWN) ? words.playedDown(cardName(move)) : cardName(move);
}

export function statusText(table: Snapshot) {
  const { log, asked, deciding, score, ferro, blind } = boardOf(table);
  const latest = log.at(-1);
  const turn = turnText(table);
  const due = table.legal.length > 0;

  if (table.paused || table.hinting) return turn;
  if (latest?.type === "hand") return eventText(table, latest);
  if (table.result) return "";
  if (!latest) return words.dealing;
  if (table.hint) return words.hint(adviceText(table, table.hint));
  if (deciding !== null) {
    const points = score[deciding - 1] ?? 0;
    return due ? words.decide(points) : words.deciding(points, teamOf(table, deciding));
  }
  if (asked !== null && due) return words.answer(asked);
  if (latest.type === "trick") return `${eventText(table, latest)}. ${turn}`;
  if (blind) return words.blind(turn);
  return ferro ? words.ferro(turn) : turn;
}
