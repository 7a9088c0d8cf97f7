import { useState } from "preact/hooks";
import type { Offer, Snapshot } from "../generated/messages";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { peopleAt } from "./seats";

interface Props {
  table: Snapshot;
  /** Shown to people throughout a game, even while not on offer. */
  usual: Offer[];
  onUse: (offer: Offer) => void;
}

export function Controls({ table, usual, onUse }: Props) {
  const [confirming, setConfirming] = useState(false);
  const playing = !table.result && peopleAt(table).length > 0;
  const shown = new Set([...(playing ? usual : []), ...table.offers]);
  const close = () => setConfirming(false);

  return (
    <div class="controls">
      {[...shown].map((offer) => (
        <button
          key={offer}
          class={classes("button", { primary: offer === "rematch" || offer === "resume" })}
          disabled={!table.offers.includes(offer)}
          onClick={() => (offer === "resign" ? setConfirming(true) : onUse(offer))}
        >
          <Icon name={offer} />
          {words.offers[offer]}
        </button>
      ))}
      {confirming && (
        <Dialog title={words.confirmResign} onClose={close}>
          <p>{words.resignWarning}</p>
          <footer>
            <button class="button" onClick={close}>
              {words.keepPlaying}
            </button>
            <button
              class="button primary"
              disabled={!table.offers.includes("resign")}
              onClick={() => {
                close();
                onUse("resign");
              }}
            >
              {words.offers.resign}
            </button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
