import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Offer, Snapshot } from "../generated/messages";
import { classes } from "../ui/classes";
import { Confirm, type Question } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { forecastText, isMidQueda, nameOf, localSeats, sidesOf } from "./seats";

const ONLINE_OFFERS: Offer[] = ["undo", "hint", "stop", "resign"];

interface Props {
  table: Snapshot;
  onUse: (offer: Offer) => void;
  /** More buttons, before these. */
  children?: ComponentChildren;
}

/** Asks an opponent at this screen to agree, or shows the result of a count before it is offered. */
function questionBeforeStopping(table: Snapshot): Question | null {
  const viewer = table.viewer ?? 1;
  const others = localSeats(table).filter((seat) => seat !== table.seats[viewer - 1]);
  const names = others.map(({ name }) => name);
  if (others.length === 0 && (table.stop === "made" || !table.count)) return null;
  if (!table.count) return words.confirmDraw(nameOf(table, viewer), words.team(names));
  return words.confirmCount(forecastText(table, familyOf(table).lead?.(table) ?? null), names);
}

function questionBefore(offer: Offer, table: Snapshot): Question | null {
  if (offer === "stop") return questionBeforeStopping(table);
  if (offer !== "resign") return null;
  return words.confirmResign(nameOf(table, table.viewer ?? 1), sidesOf(table).length);
}

/** The controls that are shown throughout a game, even while not on offer. */
function persistentOffers(table: Snapshot): Offer[] {
  if (table.result || localSeats(table).length === 0) return [];
  // A client of another protocol cannot be asked to agree to anything.
  if (table.seats.some(({ ready }) => ready !== null)) return ["resign"];
  const hasRemotePerson = table.seats.some(({ yours, player }) => !yours && player === null);
  const { controls, isCardGame } = familyOf(table);
  const online = ONLINE_OFFERS.filter((it) => it !== "stop" || !isCardGame);
  const usual = hasRemotePerson ? online : controls;
  return table.progress || table.rated
    ? usual.filter((it) => it !== "undo" && it !== "hint")
    : usual;
}

function labelOf(offer: Offer, table: Snapshot) {
  if (offer === "rematch" && (table.progress || isMidQueda(table))) return words.nextMatch;
  if (offer === "stop" && table.stop === "made") return words.accept;
  return offer === "stop" && table.count ? words.count : words.offers[offer];
}

export function Controls({ table, onUse, children }: Props) {
  const [confirming, setConfirming] = useState<Offer | null>(null);
  const shown = new Set([...persistentOffers(table), ...table.offers]);
  const question = confirming && questionBefore(confirming, table);

  return (
    <div class="controls">
      {children}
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
          no={words.keepPlaying}
          disabled={!table.offers.includes(confirming)}
          onYes={() => onUse(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </div>
  );
}
