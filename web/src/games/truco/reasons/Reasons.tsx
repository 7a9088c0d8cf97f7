import type { MasterExplanation } from "../../../generated/cards";
import type { Reasoning } from "../../../generated/truco";
import { CardChip } from "../Card";
import { actionOf, DOWN } from "../selectors";
import { Consulted } from "./Consulted";
import { Gauge } from "./Gauge";
import { Likely } from "./Likely";
import { Share } from "./Share";
import { words } from "./words";
import "./reasons.css";

function Move({ move }: { move: string }) {
  const call = words.calls[actionOf(move)];
  if (call) return <>{call}</>;
  return (
    <>
      {words.play} <CardChip card={move.slice(0, 2)} /> {move.endsWith(DOWN) && words.down}
    </>
  );
}

/** One decision of an engine: the fuzzy player has its rules to show, and the others what they inferred. */
export function Reasons({ why }: { why: unknown }) {
  const reasons = why as Reasoning | MasterExplanation;
  const { cards, chances } = reasons;
  return (
    <div class="reasons">
      <p class="holding">
        {words.holding}
        {cards.map((card) => (
          <CardChip key={card} card={card} />
        ))}
      </p>
      <ul aria-label={words.chances}>
        {chances.map(([move, chance], index) => (
          <Share key={move} share={chance}>
            <Move move={move} /> {index === 0 && <strong>{words.chosen}</strong>}
          </Share>
        ))}
      </ul>
      {"likely" in reasons ? (
        reasons.likely.map((likely) => <Likely key={likely.seat} likely={likely} />)
      ) : (
        <>
          <Gauge index={reasons.aggression} />
          {reasons.controllers.map((controller) => (
            <Consulted key={controller.name} controller={controller} />
          ))}
        </>
      )}
    </div>
  );
}
