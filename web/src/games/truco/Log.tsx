import type { HistoryProps } from "../family";
import { CardChip } from "./Card";
import { eventText } from "./narration";
import { boardOf, handsDealt, plyOf } from "./selectors";
import { turnedName, words } from "./words";

export function Log({ table, explain }: HistoryProps) {
  const { log } = boardOf(table);
  const why = (ply: number | null) =>
    ply !== null &&
    table.explained.includes(ply) && (
      <button class="why" onClick={() => explain?.(ply)}>
        {words.why}
      </button>
    );
  return (
    <ol class="log">
      {log.map((event, index) => (
        <li key={index} data-event={event.type}>
          {event.type === "deal"
            ? words.hand(handsDealt(log.slice(0, index + 1)))
            : eventText(table, event)}
          {event.type === "deal" && event.vira && (
            <small>
              {turnedName(table)} <CardChip card={event.vira} />
            </small>
          )}
          {"card" in event && event.card && <CardChip card={event.card} />}
          {"score" in event && <span>{words.points(event.score)}</span>}
          {why(plyOf(log, index))}
        </li>
      ))}
    </ol>
  );
}
