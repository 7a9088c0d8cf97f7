import type { Snapshot } from "../../generated/messages";
import { Card, CardChip } from "./Card";
import { UNSEEN } from "./cards";
import { boardOf, hasEnvido, trumpsOf } from "./selectors";
import { turnedName, words } from "./words";

/** The stock with the turned card under it, and the best cards from weakest to strongest. */
export function Stock({ table }: { table: Snapshot }) {
  const [{ vira }, trumps] = [boardOf(table), trumpsOf(table)];
  const ofEnvido = vira ? words.piezas : words.matas;
  return (
    <>
      <figure class="deck">
        <div>
          <Card card={UNSEEN} />
          {vira && <Card key={vira} card={vira} />}
        </div>
        {vira && <figcaption>{turnedName(table)}</figcaption>}
      </figure>
      {trumps.length > 0 && (
        <figure class="manilhas">
          <div>
            {trumps.map((card) => (
              <CardChip key={card} card={card} />
            ))}
          </div>
          <figcaption>{hasEnvido(table) ? ofEnvido : words.manilhas}</figcaption>
        </figure>
      )}
    </>
  );
}
