import { useState } from "preact/hooks";
import type { Offer, Snapshot } from "../generated/messages";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { Confirm, type Question } from "./Confirm";
import { nameOf, peopleAt, rivalsOf } from "./seats";

interface Props {
  table: Snapshot;
  /** Shown to people throughout a game, even while not on offer. */
  usual: Offer[];
  onUse: (offer: Offer) => void;
}

/** An engine answers a draw offer for itself; a person at the same screen is asked here. */
function questionBefore(offer: Offer, table: Snapshot): Question | null {
  if (offer === "resign") return words.confirmResign;
  if (offer !== "draw" || peopleAt(table).length < table.seats.length) return null;
  return words.confirmDraw(nameOf(table, table.viewer ?? 1), rivalsOf(table));
}

export function Controls({ table, usual, onUse }: Props) {
  const [confirming, setConfirming] = useState<Offer | null>(null);
  const playing = !table.result && peopleAt(table).length > 0;
  const shown = new Set([...(playing ? usual : []), ...table.offers]);
  const question = confirming && questionBefore(confirming, table);

  return (
    <div class="controls">
      {[...shown].map((offer) => (
        <button
          key={offer}
          class={classes("button", { primary: offer === "rematch" || offer === "resume" })}
          disabled={!table.offers.includes(offer)}
          onClick={() => (questionBefore(offer, table) ? setConfirming(offer) : onUse(offer))}
        >
          <Icon name={offer} />
          {words.offers[offer]}
        </button>
      ))}
      {confirming && question && (
        <Confirm
          question={question}
          lapsed={!table.offers.includes(confirming)}
          onYes={() => onUse(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </div>
  );
}
