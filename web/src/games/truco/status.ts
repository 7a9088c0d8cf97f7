// The line on the felt that says what is going on.
import type { Snapshot } from "../../generated/messages";
import { teamOf, turnText } from "../../table/seats";
import { cardName } from "./cards";
import { deckOf } from "./deck";
import { eventText } from "./narration";
import { actionOf, boardOf, DOWN, isCall } from "./selectors";
import { isEnvidoCall, raiseShout, tongueOf } from "./shouts";
import { words } from "./words";

function adviceText(table: Snapshot, move: string) {
  const [{ next_stake, asked, blind, contest }, action] = [boardOf(table), actionOf(move)];
  if (action === "raise") return raiseShout(table, next_stake ?? 0);
  if (action === "accept") return words.accept(contest?.points ?? asked);
  if (action === "fold") return words.fold;
  if (action === "deck") return words.toDeck;
  if (isEnvidoCall(action)) return tongueOf(table)[action];
  if (blind) return words.anyCard;
  const name = cardName(move, deckOf(table));
  return move.endsWith(DOWN) ? words.playedDown(name) : name;
}

export function statusText(table: Snapshot) {
  const { log, asked, deciding, score, ferro, blind, contest } = boardOf(table);
  const [before, latest] = [log.at(-2), log.at(-1)];
  const turn = turnText(table);
  const due = table.legal.length > 0;

  if (table.paused || table.hinting) return turn;
  if (latest?.type === "hand") return eventText(table, latest);
  if (table.result) return "";
  if (!latest) return words.dealing;
  if (table.hint) return words.hint(adviceText(table, table.hint));
  if (deciding) {
    const points = score[deciding - 1] ?? 0;
    return due ? words.decide(points) : words.deciding(points, teamOf(table, deciding));
  }
  if (table.legal.some((move) => isCall(move, "flor"))) return words.sayFlor;
  if (contest && due) return `${tongueOf(table)[contest.call]}. ${words.answer(contest.points)}`;
  const next = asked !== null && due ? words.answer(asked) : turn;
  if (latest.type === "duel" && before?.type === "hand")
    return `${eventText(table, before)}. ${next}`;
  if (latest.type === "trick" || latest.type === "contest" || latest.type === "duel")
    return `${eventText(table, latest)}. ${next}`;
  if (blind) return words.blind(next);
  return ferro ? words.ferro(next) : next;
}
