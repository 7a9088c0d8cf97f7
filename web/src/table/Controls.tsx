import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Offer, Snapshot } from "../generated/messages";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { Confirm, type Question } from "./Confirm";
import { forecastText, nameOf, peopleAt } from "./seats";

interface Props {
  table: Snapshot;
  /** Shown to people throughout a game, even while not on offer. */
  usual: Offer[];
  onUse: (offer: Offer) => void;
}

/** A person at the same screen is asked here, and a count shows its result before it is offered. */
function questionBeforeStopping(table: Snapshot): Question | null {
  const viewer = table.viewer ?? 1;
  const others = peopleAt(table).filter((seat) => seat !== table.seats[viewer - 1]);
  const names = others.map(({ name }) => name);
  if (others.length === 0 && (table.stop === "made" || !table.count)) return null;
  if (!table.count) return words.confirmDraw(nameOf(table, viewer), words.team(names));
  return words.confirmCount(forecastText(table, familyOf(table).lead?.(table) ?? null), names);
}

function questionBefore(offer: Offer, table: Snapshot): Question | null {
  if (offer === "stop") return questionBeforeStopping(table);
  const sides = new Set(table.seats.map(({ side }) => side)).size;
  return offer === "resign" ? words.confirmResign(sides) : null;
}

function labelOf(offer: Offer, table: Snapshot) {
  if (offer === "stop" && table.stop === "made") return words.accept;
  return offer === "stop" && table.count ? words.count : words.offers[offer];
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
          class={classes("button", {
            primary: offer === "rematch" || offer === "resume",
            gold: offer === "stop" && table.stop === "made",
          })}
          disabled={!table.offers.includes(offer)}
          onClick={() => (questionBefore(offer, table) ? setConfirming(offer) : onUse(offer))}
        >
          <Icon name={offer} />
          {labelOf(offer, table)}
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
