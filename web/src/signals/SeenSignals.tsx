import type { Snapshot } from "../generated/messages";
import { nameOf } from "../table/seats";
import { Face } from "./Face";
import { Meaning } from "./Meaning";
import { words } from "./words";
import "./signals.css";

/** The signals of a seat that the viewer has seen in this hand. */
export function SeenSignals({ table, seat }: { table: Snapshot; seat: number }) {
  const { gestures = [], seen = [] } = table.signals ?? {};
  const made = gestures.filter(({ name }) =>
    seen.some((it) => it.seat === seat && it.gesture === name),
  );
  if (made.length === 0) return null;
  return (
    <ul class="seen-signals" aria-label={words.seen(nameOf(table, seat))}>
      {made.map((gesture) => (
        <li key={gesture.name} title={words.gesture(gesture.name)}>
          <Face gesture={gesture.name} />
          <Meaning gesture={gesture} />
        </li>
      ))}
    </ul>
  );
}
