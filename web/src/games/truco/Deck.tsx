import type { TrucoBoard } from "../../generated/truco";
import { Card, CardChip } from "./Card";
import { UNSEEN } from "./cards";
import { words } from "./words";

/** The stock with the vira under it, and the manilhas from weakest to strongest. */
export function Deck({ board: { vira, manilhas } }: { board: TrucoBoard }) {
  return (
    <>
      <figure class="deck">
        <div>
          <Card card={UNSEEN} />
          {vira && <Card key={vira} card={vira} />}
        </div>
        {vira && <figcaption>{words.vira}</figcaption>}
      </figure>
      {manilhas.length > 0 && (
        <figure class="manilhas">
          <div>
            {manilhas.map((card) => (
              <CardChip key={card} card={card} />
            ))}
          </div>
          <figcaption>{words.manilhas}</figcaption>
        </figure>
      )}
    </>
  );
}
